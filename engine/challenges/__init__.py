"""This package holds our own challenges, as data: the daily deal's goals and twists, and the campaign's
chapters.
"""
