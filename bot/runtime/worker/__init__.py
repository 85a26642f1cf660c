"""A process for slow work, so that it neither holds up a tap nor competes with one for the interpreter.

Not a `multiprocessing` pool: that imports the whole command line again in each worker, and adds a process
of its own.
"""
