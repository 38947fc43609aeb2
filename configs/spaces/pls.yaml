# It has no metaparameters.
