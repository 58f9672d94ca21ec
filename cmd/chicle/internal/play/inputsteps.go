package play

func inputVerbs() []verb { return nil }
