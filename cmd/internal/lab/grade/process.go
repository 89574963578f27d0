package grade

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"clew/cmd/internal/lab/arena"
	"clew/cmd/internal/lab/grade/submission"
	"clew/cmd/internal/lab/verify"
	"clew/world/fileerr"
)

// buildTimeout is for --build, once for each student.
const buildTimeout = 2 * time.Minute

func prepareProcess(ctx context.Context, s *submission.Submission, options Options) (runner, *problem) {
	line, refusal := commandLine(s, expand(options.Run))
	build := expand(options.Build)
	needsProgram := options.Run == "" || strings.Contains(line+build, programVariable)
	if s.Problem != "" && needsProgram {
		return nil, &problem{reason: s.Problem}
	}
	if refusal != nil {
		return nil, refusal
	}
	program := filepath.Join(s.Folder, filepath.FromSlash(s.Program))
	whole := s.Folder
	if s.IsLoneFile {
		whole = filepath.Join(s.Folder, s.Files[0])
	}
	command := arena.Command{Folder: s.Folder, Environment: []string{programVariable + "=" + program, submissionVariable + "=" + whole}}
	if build != "" {
		command.Line = build
		built := arena.Capture(ctx, command, buildTimeout, verify.MaxBytes)
		if built.Ending != arena.Exited {
			log := withoutFolder(append(lastLines(string(built.Stdout)), built.Log...), s)
			return nil, &problem{reason: "it did not build: " + strings.TrimPrefix(built.Why, "crashed: "), log: log}
		}
	}
	command.Line = line
	if s.Kind == submission.MMS {
		return mmsRunner{s, command}, nil
	}
	return commandRunner{s, command}, nil
}

// commandLine takes the line from --run, if there is one.
func commandLine(s *submission.Submission, line string) (string, *problem) {
	namesMaze := strings.Contains(line, mazeVariable)
	// An mms program is never shown the maze, so such a line is for the others in a mixed class.
	if line == "" || (s.Kind == submission.MMS && namesMaze) {
		interpreter, canStart := s.Interpreter()
		if !canStart {
			return "", &problem{reason: "clew does not know how to start " + s.Program + ": say how with --run"}
		}
		line = interpreter + " " + arena.Variable(programVariable)
		namesMaze = false
	}
	if s.Kind != submission.MMS && !namesMaze {
		line = strings.TrimSpace(line) + " " + arena.Variable(mazeVariable)
	}
	return line, nil
}

// outcomes are those of the endings that are not plainly wrong.
var outcomes = map[arena.Ending]outcome{
	arena.NotStarted: crashed, arena.Crashed: crashed, arena.Flooded: flooded,
	arena.TimedOut: timedOut, arena.Hung: timedOut, arena.Unflushed: timedOut, arena.Unread: timedOut,
}

type mmsRunner struct {
	*submission.Submission
	command arena.Command
}

func (r mmsRunner) try(ctx context.Context, t *task, timeout time.Duration) attempt {
	// Far fewer than the arena allows, since the run ends at the goal. A wall follower needs 16 a room at most.
	moves := max(50*t.squares(), 5_000)
	result, trail := arena.Reach(ctx, r.command, t.Maze, arena.Setup{Timeout: timeout, MaxMoves: moves, MaxRequests: 10 * moves})
	a := attempt{outcome: right, Verdict: verify.Verdict{Solved: result.Solved, Moves: len(trail) - 1, Trail: trail}}
	a.Correct = a.Solved || (t.Shortest == nil && result.Ending == arena.Exited)
	if !a.Correct {
		a.outcome = cmp.Or(outcomes[result.Ending], wrong)
		a.log = withoutFolder(result.Log, r.Submission)
		a.Reason = withCause(result.Why, a.outcome, a.log)
	}
	if !a.Correct && !arena.HasMMSEnds(t.Maze) {
		a.Notes = []string{"this maze does not run from the corner to the centre, as an mms program expects"}
	}
	return a
}

type commandRunner struct {
	*submission.Submission
	command arena.Command
}

func (r commandRunner) try(ctx context.Context, t *task, timeout time.Duration) attempt {
	path, err := t.copyInto(r.Scratch)
	if err != nil {
		return failure(notRun, "the maze could not be copied for it: "+fileerr.Cause(err).Error())
	}
	defer os.RemoveAll(filepath.Dir(path))
	command := r.command
	command.Environment = append(slices.Clip(command.Environment), mazeVariable+"="+path)
	output := arena.Capture(ctx, command, timeout, verify.MaxBytes)
	output.Log = withoutFolder(output.Log, r.Submission)

	a := judgeOutput(t, output)
	if !a.Correct {
		a.printed = withoutFolder(lastLines(string(output.Stdout)), r.Submission)
		a.log = output.Log
	}
	return a
}
