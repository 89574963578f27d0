package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/lab/verify"
)

type verifyFlags struct {
	input mazeFlags
	form  string
	json  bool
}

func verifyCommand() *cobra.Command {
	var f verifyFlags
	cmd := &cobra.Command{
		Use:   "verify MAZE ANSWER",
		Short: "Check the answer that a solver printed",
		Long: `Check an answer to a maze: a file, or - for standard input. It says whether the
answer is legal, reaches the goal and is shortest, or shows the first bad step.

An answer may have other words round it, and may be:
  directions      NNEE, "up, right", 3E 2S, "north 3", or arrows
  steps and turns FFLF, 4F R 2F, or the trace of clew solve
  squares         (0, 1), (1, 1) as row,col or x,y, from 0 or 1, forwards
                  or backwards
  a drawing       the maze with its route marked
  no route        "No path found", -1 or None

The exit status is 0 if the answer is right, 1 if it is wrong, and 2 if a file
could not be read or holds no answer. A longer route than the shortest is right.`,
		Example: `  clew verify maze.txt answer.txt
  python3 solver.py maze.txt | clew verify maze.txt -
  clew solve maze.txt --trace | clew verify maze.txt - --json
  clew verify maze.txt answer.txt --form row,col`,
		Args: needMazeAndAnswer,
		RunE: f.run,
	}
	cmd.Flags().BoolVar(&f.json, "json", false, "print a JSON object")
	addForm(cmd, &f.form)
	f.input.addTo(cmd)
	f.input.addRulesTo(cmd)
	return cmd
}

func addForm(cmd *cobra.Command, form *string) {
	cmd.Flags().StringVar(form, "form", "", "take a route only in this `form`: directions, turns, row,col, x,y or drawing")
	completeWith(cmd, "form", verify.Forms())
}

func needMazeAndAnswer(_ *cobra.Command, args []string) error {
	switch {
	case len(args) != 2:
		return errors.New("name a maze and an answer, as in: clew verify maze.txt answer.txt")
	case args[0] == mazeio.Standard && args[1] == mazeio.Standard:
		return errors.New("the maze and the answer cannot both come from standard input")
	case mazeio.IsFolder(args[0]) || mazeio.IsFolder(args[1]):
		return errors.New("verify takes one maze and one answer; clew grade takes folders")
	}
	return nil
}

func (f *verifyFlags) run(cmd *cobra.Command, args []string) error {
	form, err := verify.ParseForm(f.form)
	if err != nil {
		return fmt.Errorf("--form: %w", err)
	}
	in, err := f.input.list(cmd, args[:1])
	if err != nil {
		return err
	}
	questions := verify.Questions(in, form)
	if len(questions) == 0 {
		return mazeio.ErrUnreadable
	}
	question := questions[0]
	given, err := verify.Read(args[1], cmd.InOrStdin())
	if err != nil {
		return err
	}
	verdict, err := question.Check(given)
	if err != nil {
		return fmt.Errorf("%s: %w", args[1], err)
	}
	if f.json {
		return answer(verdict.Correct, question.WriteJSON(cmd.OutOrStdout(), verdict))
	}
	return answer(verdict.Correct, question.WriteText(cmd.OutOrStdout(), verdict))
}
