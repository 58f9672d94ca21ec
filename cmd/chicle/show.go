package main

import (
	"github.com/spf13/cobra"

	"github.com/chicle-ui/chicle/cmd/chicle/internal/preview"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/render"
)

func showCommands() []*cobra.Command { return []*cobra.Command{preview.Command(), render.Command()} }
