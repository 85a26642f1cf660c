"""Teach `master`'s network by self-play."""

import os

# The matrices are small, so numpy's threads would only spin, on cores that the games need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
