package main

import (
	"github.com/spf13/cobra"

	"github.com/chicle-ui/chicle/cmd/chicle/internal/demo"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/scaffold"
)

func startCommands() []*cobra.Command { return []*cobra.Command{demo.Command(), scaffold.Command()} }
