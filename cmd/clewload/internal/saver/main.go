// Command saver is the floor with the two things added that any server like clew must do: it syncs one row for
// each move before it answers, and it answers with a room's worth of text. It has no game, so it
// shows how much of the floor is left for one.
package main

import (
	"database/sql"
	"io"
	"log"
	"os"
	"runtime"
	"strings"

	"github.com/gliderlabs/ssh"
	_ "github.com/mattn/go-sqlite3"
)

const (
	prompt = "\n\n> "
	// roomBytes is a little less than clew's usual reply.
	roomBytes = 500
	// batchSize lets some players be answered while the others are saved. It was faster than 64, or no limit.
	batchSize = 128
)

type move struct {
	player int64
	saved  chan struct{}
}

type server struct {
	db    *sql.DB
	moves chan move
}

func main() {
	if len(os.Args) != 4 {
		log.Fatal("usage: saver ADDRESS HOST-KEY-FILE DATABASE")
	}
	db, err := sql.Open("sqlite3", os.Args[3]+"?_journal_mode=WAL&_synchronous=FULL&_stmt_cache_size=8")
	if err != nil {
		log.Fatal(err)
	}
	db.SetMaxOpenConns(1)
	if _, err := db.Exec("CREATE TABLE players (id INTEGER PRIMARY KEY, moves INTEGER NOT NULL)"); err != nil {
		log.Fatal(err)
	}
	s := server{db: db, moves: make(chan move, 1024)}
	go func() { log.Fatal(s.saveForEver()) }()
	anyKey := ssh.PublicKeyAuth(func(ssh.Context, ssh.PublicKey) bool { return true })
	log.Fatal(ssh.ListenAndServe(os.Args[1], s.play, anyKey, ssh.HostKeyFile(os.Args[2])))
}

// play takes each read for one line, as it is from the benchmark's clients.
func (s server) play(session ssh.Session) {
	step := move{saved: make(chan struct{}, 1)}
	if err := s.db.QueryRow("INSERT INTO players (moves) VALUES (0) RETURNING id").Scan(&step.player); err != nil {
		log.Fatal(err)
	}
	room := []byte(strings.Repeat("x", roomBytes) + prompt)
	input := make([]byte, 256)
	if _, err := io.WriteString(session, prompt); err != nil {
		return
	}
	for {
		if _, err := session.Read(input); err != nil {
			return
		}
		s.moves <- step
		<-step.saved
		if _, err := session.Write(room); err != nil {
			return
		}
	}
}

func (s server) saveForEver() error {
	var batch []move
	for {
		batch = append(batch[:0], <-s.moves)
		runtime.Gosched() // so that others can hand theirs in
		for len(s.moves) > 0 && len(batch) < batchSize {
			batch = append(batch, <-s.moves)
		}
		if err := s.commit(batch); err != nil {
			return err
		}
		for _, step := range batch {
			step.saved <- struct{}{}
		}
	}
}

func (s server) commit(batch []move) error {
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	for _, step := range batch {
		if _, err := tx.Exec("UPDATE players SET moves = moves + 1 WHERE id = ?", step.player); err != nil {
			return err
		}
	}
	return tx.Commit()
}
