package mazeset

import (
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"

	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/lab/progress"
)

// maxCount is the most mazes in a set.
const maxCount = 10_000

// A set passes over a seed that fails, or whose maze it has, but only so many times for each maze.
const mostFailures, mostRepeats = 5, 200

// WriteSet fills a new or empty folder with mazes that all differ. If it fails, it leaves none.
func (j Job) WriteSet(count int) error {
	if count < 1 || count > maxCount {
		return fmt.Errorf("--count: a set has from 1 to %d mazes, and not %d", maxCount, count)
	}
	out, err := mazeio.ChooseOutput(mazeio.Standard, j.Format, j.Stdout, j.Stderr)
	if err != nil {
		return err
	}
	into, err := chooseFolder(j.Path)
	if err != nil {
		return err
	}
	bar := progress.Start(j.Stderr, "making", count)
	s := set{Job: j, count: count, ending: out.Ending(), folder: into, seeds: newRandom(j.Seed, seedStream), has: map[string]bool{}}
	s.Stderr = bar.Above(j.Stderr)
	err = s.writeAll(bar)
	bar.Finish()
	if err != nil {
		into.undo()
		return err
	}
	j.tellSeed()
	return nil
}

// A set is a job under way. Its Seed is the next to try.
type set struct {
	Job
	count  int
	ending string
	folder *folder
	// seeds follow the first. They are not counted up from it, or the sets of seeds 1 and 2 would be nearly the same.
	seeds *rand.Rand
	// has holds the identity of each maze so far.
	has map[string]bool
}

func (s *set) writeAll(bar *progress.Bar) error {
	for number := 1; number <= s.count; number++ {
		name, made, err := s.next(number)
		if err != nil {
			return err
		}
		if err := s.folder.admit(name); err != nil {
			return err
		}
		if err := made.write(progress.Start(io.Discard, "writing", progress.Unknown)); err != nil {
			return err
		}
		bar.Add(1)
	}
	return nil
}

// next makes a maze that the set lacks, and names its file.
func (s *set) next(number int) (name string, made product, err error) {
	for failures, repeats := 0, 0; repeats < mostRepeats; {
		name, made, err = s.try(number)
		if err != nil {
			failures++
			// Until one maze is made, the fault is likely to be the order's.
			if number == 1 || failures == mostFailures {
				return "", product{}, err
			}
			continue
		}
		if identity := made.identity(); !s.has[identity] {
			s.has[identity] = true
			return name, made, nil
		}
		repeats++
	}
	return "", product{}, fmt.Errorf("--count: found only %d of %d different mazes: %s", number-1, s.count, askForLess)
}

func (s *set) try(number int) (name string, made product, err error) {
	seed := s.Seed
	s.Seed = s.seeds.Uint64N(maxRandomSeed)
	name = mazeio.SetName(number, s.count, seed, s.ending)
	out, err := mazeio.ChooseOutput(filepath.Join(s.Path, name), s.Format, s.Stdout, s.Stderr)
	if err != nil {
		return "", product{}, err
	}
	made, err = s.Order.fill(seed, out, nil)
	return name, made, err
}
