"""What proves the checks: it makes the text, or nn, wrong, and expects them to notice."""
