package league

import (
	"context"
	"errors"
	"strings"

	"clew/cmd/internal/textfile"
	"clew/game/view"
	"clew/store"
	"clew/world/mouse"
)

// Trainer is one account's place in a league. The text of its errors is for the player.
type Trainer struct {
	League  *League
	Account store.Account
	// Guard, if set, makes each change to the account, or refuses to.
	Guard func(change func() error) error
}

// ErrUntaught means that the account has no program.
var ErrUntaught = errors.New("your mouse has no program yet")

// Report is an answer, in words and for programs.
type Report struct {
	Blocks []view.Block
	// Fault is set if a program was refused, and Table if not.
	Fault *mouse.Fault
	Table *Table
}

// Teach tries a program on the hidden mazes, and saves it with its result. One that is refused leaves the old one in place.
func (t *Trainer) Teach(ctx context.Context, saved []byte) (Report, error) {
	source := strings.ToValidUTF8(textfile.Decode(saved), "\uFFFD")
	taught, err := mouse.Teach(view.OwnMouse, []byte(source))
	if fault, isFault := errors.AsType[*mouse.Fault](err); isFault {
		return Refusal(fault), nil
	}
	if err != nil {
		return Report{}, err
	}
	hidden, err := t.League.openHiddenSet()
	if err != nil {
		return Report{}, err
	}
	inPractice := hidden.practise(taught)
	if inPractice != nil && isAnError(inPractice) {
		return Refusal(inPractice), nil
	}
	tried := hidden.try(ctx, taught)
	if ctx.Err() != nil {
		return Report{}, context.Cause(ctx)
	}
	if err := t.save(store.Program{Source: source, Solved: tried.solved, Moves: tried.moves}); err != nil {
		return Report{}, err
	}
	table, err := t.table(usualLength)
	if err != nil {
		return Report{}, err
	}
	return Report{Blocks: describeLesson(tried, inPractice, table), Table: table}, nil
}

// isAnError tells a program that cannot be run, as with a misspelt name, from one that is only bad at mazes.
func isAnError(fault *mouse.Fault) bool {
	return fault.Kind == mouse.Mistake || fault.Kind == mouse.Unsupported
}

func (t *Trainer) save(program store.Program) error {
	change := func() error {
		if err := t.League.saves.SetProgram(t.Account.ID, program); err != nil {
			return t.League.failure(err)
		}
		return nil
	}
	if t.Guard == nil {
		return change()
	}
	return t.Guard(change)
}

// Program gives the account's, or ErrUntaught.
func (t *Trainer) Program() (view.Listing, error) {
	program, err := t.League.saves.Program(t.Account.ID)
	switch {
	case err != nil:
		return "", t.League.failure(err)
	case program.Source == "":
		return "", ErrUntaught
	}
	return view.Listing(program.Source), nil
}

// Mouse gives the account's, or ErrUntaught.
func (t *Trainer) Mouse() (mouse.Mouse, error) {
	source, err := t.Program()
	if err != nil {
		return mouse.Mouse{}, err
	}
	return mouse.Teach(view.OwnMouse, []byte(source))
}

// Show gives the program with no other word, so that it can be saved as a file. If it is to be forgotten, that is the last of it.
func (t *Trainer) Show(request view.Program) ([]view.Block, error) {
	source, err := t.Program()
	if err != nil {
		return nil, err
	}
	if !request.Forget {
		return []view.Block{source}, nil
	}
	if err := t.save(store.Program{}); err != nil {
		return nil, err
	}
	return []view.Block{source, view.Format("Your mouse has forgotten that program, and has left the league.")}, nil
}

// Standings gives the league's table.
func (t *Trainer) Standings(request view.League) (Report, error) {
	length := usualLength
	if request.All {
		length = fullLength
	}
	table, err := t.table(length)
	if err != nil {
		return Report{}, err
	}
	return Report{Blocks: describeTable(table, request.All), Table: table}, nil
}
