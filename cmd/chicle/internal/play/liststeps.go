package play

func listVerbs() []verb { return nil }
