package hotreload

func NewSystemSource(home string) Source { return newSystemSource(home) }
