"""Forms: what players send, checked and turned into the values that the rules take."""
