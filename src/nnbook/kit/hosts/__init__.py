"""The places where a view is shown: a notebook, and a page of the site."""
