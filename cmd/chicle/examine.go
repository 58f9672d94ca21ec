package main

import (
	"github.com/spf13/cobra"

	"github.com/chicle-ui/chicle/cmd/chicle/internal/check"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/graph"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/list"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/why"
)

func examineCommands() []*cobra.Command {
	return []*cobra.Command{check.Command(), why.Command(), graph.Command(), list.Command()}
}
