"""The judge: does a passage support a claim, refute it, or neither?"""
