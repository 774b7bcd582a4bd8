"""`arbiterterm-engine`: the command line of JaVaFo and bbpPairings."""
