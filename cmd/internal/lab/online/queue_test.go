package online

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// These tests run on synctest's clock, so the usual limits are met without waiting for them.

// sleepyLab has one job, which takes as long as it is told to, or panics.
type sleepyLab struct {
	handler http.Handler
	log     bytes.Buffer
}

func newSleepyLab() *sleepyLab {
	s := &sleepyLab{}
	l := &lab{log: slog.New(slog.NewTextHandler(&s.log, nil)), countedAs: sameAddress, queue: newQueue(usualShares())}
	s.handler = queued(l, func(ctx context.Context, query url.Values, _ []byte) (bool, error) {
		length, err := time.ParseDuration(query.Get("for"))
		if err != nil {
			panic("a bug")
		}
		select {
		case <-time.After(length):
		case <-ctx.Done():
		}
		return true, nil
	})
	return s
}

func (s *sleepyLab) ask(from int, length string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodPost, "/?for="+length, nil)
	request.RemoteAddr = fmt.Sprintf("192.0.2.%d:1234", from)
	answer := httptest.NewRecorder()
	s.handler.ServeHTTP(answer, request)
	return answer
}

func (s *sleepyLab) wantServed(t *testing.T, from int, length string) {
	t.Helper()
	if got := s.ask(from, length); got.Code != http.StatusOK {
		t.Errorf("got %d %s", got.Code, got.Body)
	}
}

func TestJobsRunOneAtATimeInABoundedQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSleepyLab()
		began := time.Now()
		var waiting sync.WaitGroup
		fill := func(from, places int) {
			for range places {
				waiting.Go(func() { s.wantServed(t, from, "100ms") })
			}
			synctest.Wait()
		}
		fill(1, 40)
		wantRefusal(t, s.ask(1, "0"), http.StatusTooManyRequests, "Too many requests")
		fill(2, 24)
		wantRefusal(t, s.ask(3, "0"), http.StatusServiceUnavailable, "busy")
		if took := time.Since(began); took != 0 {
			t.Errorf("the refusals took %v", took)
		}
		waiting.Wait()
		if took := time.Since(began); took != 64*100*time.Millisecond {
			t.Errorf("64 jobs took %v", took)
		}
		s.wantServed(t, 1, "0")
	})
}

func TestAnAddressHasARateOfRequests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSleepyLab()
		for range 200 {
			s.wantServed(t, 1, "0")
		}
		wantRefusal(t, s.ask(1, "0"), http.StatusTooManyRequests, "Too many requests")
		s.wantServed(t, 2, "0")
		time.Sleep(time.Second)
		s.wantServed(t, 1, "0")
	})
}

func TestAnAddressHasAShareOfTheTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSleepyLab()
		for range 3 {
			s.wantServed(t, 1, "9s")
		}
		wantRefusal(t, s.ask(1, "0"), http.StatusTooManyRequests, "its share")
		s.wantServed(t, 2, "0")
		time.Sleep(time.Minute)
		s.wantServed(t, 1, "0")
	})
}

func TestWorkAndWaitingBothEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSleepyLab()
		var slow sync.WaitGroup
		for from := range 2 {
			slow.Go(func() { wantRefusal(t, s.ask(from, "1h"), http.StatusUnprocessableEntity, "time limit") })
			synctest.Wait()
		}
		wantRefusal(t, s.ask(3, "0"), http.StatusServiceUnavailable, "busy")
		slow.Wait()
	})
}

func TestAPanicCostsOnlyItsRequest(t *testing.T) {
	s := newSleepyLab()
	for range usualShares().places + 1 {
		wantRefusal(t, s.ask(1, "never"), http.StatusInternalServerError, "a fault of its own")
	}
	s.wantServed(t, 1, "0")
	if !strings.Contains(s.log.String(), `panic="a bug"`) {
		t.Errorf("the log has %s", &s.log)
	}
}
