package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"clew/cmd/internal/lab/grade"
	"clew/cmd/internal/lab/grade/submission"
	"clew/cmd/internal/lab/verify"
)

type gradeFlags struct {
	input      mazeFlags
	options    grade.Options
	kind, form string
	formatFlags
}

func gradeCommand() *cobra.Command {
	var f gradeFlags
	cmd := &cobra.Command{
		Use:   "grade SUBMISSIONS MAZE...",
		Short: "Mark a class's programs on a set of mazes",
		Long: `Run each student's program on every maze, and print one ranked table.
SUBMISSIONS is a folder or a .zip, with a file, a folder or a .zip a student.

Each is found to be one of three kinds:
  karel    Python for Karel or Reeborg, which clew runs itself
  mms      a mouse that speaks the protocol of clew arena
  command  a program that is given a maze's path, and prints an answer that
           clew verify can read
The last two run with your rights, in a copy of the student's folder.

Python, Java, Node, shell scripts and executables start by themselves. For
others give --run, in which {program} is the student's main file, {submission}
the file or folder that was handed in, and {maze} the maze's path. Without
{maze}, a command gets the path as its last argument.

Where a maze has no route, saying so is right, or for a mouse, stopping.
The exit status is 0 if every answer was right, 1 if one was not, and 2 for bad
usage, a file that could not be read or written, or an interrupt.`,
		Example: `  clew grade submissions/ mazes/
  clew grade submissions.zip mazes/ --csv -o feedback > marks.csv
  clew grade submissions/ mazes/ --run 'python3 {program} --input {maze}'
  clew grade submissions/ mazes/ --build 'cc *.c' --run './a.out < {maze}'`,
		Args: needSubmissionsAndMazes,
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&f.options.Run, "run", "", "the shell `command` that starts a program")
	flags.StringVar(&f.options.Build, "build", "", "a shell `command` to run first, once for each student")
	flags.StringVar(&f.kind, "kind", "", "take every submission for this `kind`: karel, mms or command")
	flags.StringVar(&f.options.Main, "main", "", "of a student's several files, run the one with this `name`")
	flags.BoolVar(&f.csv, "csv", false, "print a CSV row for each student")
	flags.BoolVar(&f.json, "json", false, "print a JSON object for each student")
	flags.StringVarP(&f.options.Pages, "output", "o", "", "write a page for each student, and an index, in this `folder`")
	flags.DurationVar(&f.options.Timeout, "timeout", grade.DefaultTimeout, "the time allowed on each maze")
	flags.IntVar(&f.options.MaxHangs, "max-hangs", grade.DefaultMaxHangs, "give a program less time once it has hung `N` times; 0 for never")
	addJobs(cmd, &f.options.Jobs, "mark `N` students at a time")
	completeWith(cmd, "kind", submission.Kinds())
	addForm(cmd, &f.form)
	f.input.addTo(cmd)
	f.input.addRulesTo(cmd)
	warnOfRepeats(cmd)
	return cmd
}

func needSubmissionsAndMazes(_ *cobra.Command, args []string) error {
	if len(args) < 2 {
		return errors.New("name the submissions and then the mazes, as in: clew grade submissions/ mazes/")
	}
	return nil
}

func (f *gradeFlags) validate() error {
	switch {
	case f.options.Jobs < 1 || f.options.Jobs > maxJobs:
		return fmt.Errorf("--jobs must be from 1 to %d", maxJobs)
	case f.options.Timeout <= 0:
		return errors.New("--timeout must be more than 0, such as 10s")
	case f.options.MaxHangs < 0:
		return errors.New("--max-hangs cannot be negative")
	case f.options.Build != "" && f.options.Run == "":
		return errors.New("--build needs --run, to say what to start once it is built")
	}
	return grade.CheckPlaceholders(f.options.Run + " " + f.options.Build)
}

func (f *gradeFlags) run(cmd *cobra.Command, args []string) (err error) {
	if err := f.validate(); err != nil {
		return err
	}
	options := f.options
	options.Submissions = args[0]
	options.Except = args[1:]
	options.Format, err = f.format()
	if err != nil {
		return err
	}
	options.Kind, err = submission.ParseKind(f.kind)
	if err != nil {
		return fmt.Errorf("--kind: %w", err)
	}
	options.Form, err = verify.ParseForm(f.form)
	if err != nil {
		return fmt.Errorf("--form: %w", err)
	}
	in, err := f.input.list(cmd, args[1:])
	if err != nil {
		return err
	}
	return answer(grade.Run(cmd.Context(), in, cmd.OutOrStdout(), options))
}
