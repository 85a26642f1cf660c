"""Every picture shares this pen, these colours and these small drawings."""
