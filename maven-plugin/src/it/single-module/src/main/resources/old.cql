This is not CQL.
