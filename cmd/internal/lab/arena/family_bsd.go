//go:build unix && !linux

package arena

import "os/exec"

// A family is a program and all that it starts. Here that is its process group.
type family struct{ leader int }

func startFamily(cmd *exec.Cmd) (*family, error) {
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &family{cmd.Process.Pid}, nil
}

func (f *family) kill() { killGroup(f.leader) }
