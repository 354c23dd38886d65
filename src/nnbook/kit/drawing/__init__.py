"""Drawing a still. The live pictures are drawn by the scripts beside it."""
