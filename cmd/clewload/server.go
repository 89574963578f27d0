package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"syscall"
	"time"

	"github.com/prometheus/procfs"
)

// server is a running process: clew, or the floor.
type server struct {
	process *exec.Cmd
	exited  chan struct{}
	keys    keys
	address string
	// web is nil unless players come as browsers, to webAddress.
	web        *webDoor
	webAddress string
	// ready is how long it took from starting the process to a first player's prompt.
	ready time.Duration
	// metrics is empty for the floor, and where nothing needs them.
	metrics string
}

// start runs clew on some saves, with every limit lifted that flags do not set, or the floor where there are none.
func (b *bench) start(ctx context.Context, saves *saves, withMetrics bool, flags ...string) (*server, error) {
	return b.startWithDoor(ctx, saves, nil, withMetrics, flags...)
}

func (b *bench) startWithDoor(ctx context.Context, saves *saves, web *webDoor, withMetrics bool, flags ...string) (*server, error) {
	addresses, err := freeAddresses()
	if err != nil {
		return nil, err
	}
	s := &server{keys: b.keys, address: addresses[0], web: web, webAddress: addresses[2], exited: make(chan struct{})}
	s.process = exec.CommandContext(ctx, b.floor, s.address, b.keys.hostFile)
	if saves != nil && saves.program != "" {
		s.process = exec.CommandContext(ctx, saves.program, s.address, b.keys.hostFile, saves.db)
	} else if saves != nil {
		args := []string{
			"serve", "--listen", s.address, "--db", saves.db, "--host-key", b.keys.hostFile, "--seed", "1",
			"--max-players", "0", "--max-per-address", "0", "--rate", "0", "--idle", "0",
		}
		args = append(args, flags...)
		if web != nil {
			args = append(args, "--web", s.webAddress, "--web-url", web.site())
		}
		if web != nil && web.tls != nil {
			cert, key := b.certificateFiles()
			args = append(args, "--web-cert", cert, "--web-key", key)
		}
		if withMetrics {
			s.metrics = addresses[1]
			args = append(args, "--metrics", s.metrics, "--pprof")
		}
		if saves.world != "" {
			args = append(args, saves.world)
		}
		s.process = exec.CommandContext(ctx, b.clew, args...)
	}
	logPath := filepath.Join(b.dir, "server.log")
	if err := s.launch(logPath); err != nil {
		log, _ := os.ReadFile(logPath) // only to explain the error
		return nil, fmt.Errorf("%s did not start: %w\n%s", s.process.Path, err, log)
	}
	return s, nil
}

func freeAddresses() (addresses [3]string, err error) {
	for i := range addresses {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			return addresses, err
		}
		defer listener.Close()
		addresses[i] = listener.Addr().String()
	}
	return addresses, nil
}

func (s *server) launch(logPath string) error {
	log, err := os.Create(logPath)
	if err != nil {
		return err
	}
	defer log.Close()
	s.process.Stderr = log
	began := time.Now()
	if err := s.process.Start(); err != nil {
		return err
	}
	go func() {
		_ = s.process.Wait() // a server that dies is noticed by its players
		close(s.exited)
	}()
	for {
		first, err := s.joinBySSH(character{name: nameOf(0)})
		if err == nil {
			s.ready = time.Since(began)
			first.close()
			return nil
		}
		if !errors.Is(err, syscall.ECONNREFUSED) || time.Since(began) > stuckAfter {
			s.stop()
			return err
		}
		select {
		case <-s.exited:
			return errors.New(s.process.ProcessState.String())
		case <-time.After(200 * time.Microsecond):
		}
	}
}

func (s *server) stop() {
	_ = s.process.Process.Signal(syscall.SIGTERM) // it may have gone already
	kill := time.AfterFunc(stuckAfter, func() { _ = s.process.Process.Kill() })
	defer kill.Stop()
	<-s.exited
}

// memory is the process's resident size in bytes.
func (s *server) memory() (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid))
	if err != nil {
		return 0, fmt.Errorf("memory is read from Linux's /proc: %w", err)
	}
	kib, err := figureAfter("VmRSS:", status)
	return kib * 1024, err
}

// cpuTime is all that the process has used, in the kernel too.
func (s *server) cpuTime() (time.Duration, error) {
	process, err := procfs.NewProc(s.process.Process.Pid)
	if err != nil {
		return 0, err
	}
	stat, err := process.Stat()
	return time.Duration(stat.CPUTime() * float64(time.Second)), err
}

func (s *server) goroutines() (float64, error) {
	page, err := s.fetch("/metrics")
	if err != nil {
		return 0, err
	}
	return figureAfter("go_goroutines", page)
}

func figureAfter(label string, page []byte) (float64, error) {
	match := regexp.MustCompile(`(?m)^` + label + `\s+(\S+)`).FindSubmatch(page)
	if match == nil {
		return 0, fmt.Errorf("the server reports no %s", label)
	}
	return strconv.ParseFloat(string(match[1]), 64)
}

func (s *server) fetch(path string) ([]byte, error) {
	direct := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := direct.Get("http://" + s.metrics + path)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", path, response.Status)
	}
	return io.ReadAll(response.Body)
}

// saveProfiles writes the next span's CPU profile, and then the heap's, to files that begin with prefix.
func (s *server) saveProfiles(prefix string, span time.Duration) error {
	cpuPath := fmt.Sprintf("/debug/pprof/profile?seconds=%d", span/time.Second)
	if err := s.download(cpuPath, prefix+".cpu.pprof"); err != nil {
		return err
	}
	return s.download("/debug/pprof/heap", prefix+".heap.pprof")
}

func (s *server) download(path, file string) error {
	page, err := s.fetch(path)
	if err != nil {
		return err
	}
	return os.WriteFile(file, page, 0o666)
}
