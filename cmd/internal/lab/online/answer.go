package online

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"clew/cmd/internal/show/text"
)

// refusal is an error that has a status of its own. Any other is a fault in what was sent.
type refusal struct {
	status  int
	message string
}

func (r *refusal) Error() string { return r.message }

// encode gives compressed JSON, since a race is mostly repetition and is held until a slow client has taken it.
func encode[Answer any](answer Answer) []byte {
	var encoded bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&encoded, gzip.BestSpeed) // the level is valid
	_ = json.NewEncoder(zipper).Encode(answer)                 // a buffer cannot fail
	_ = zipper.Close()
	return encoded.Bytes()
}

// send takes what encode gives. Its writes fail only for a client that has gone.
func send(w http.ResponseWriter, r *http.Request, encoded []byte) {
	setHeaders(w.Header())
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(transferTime))
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = w.Write(encoded)
		return
	}
	plain, _ := gzip.NewReader(bytes.NewReader(encoded))
	_, _ = io.Copy(w, plain)
}

func refuse(w http.ResponseWriter, why error) {
	status := http.StatusBadRequest
	if refused, ok := errors.AsType[*refusal](why); ok {
		status = refused.status
	}
	setHeaders(w.Header())
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(map[string]string{"message": sentence(why.Error())})
}

func setHeaders(header http.Header) {
	header.Set("Content-Type", "application/json")
	header.Set("Cache-Control", "no-store")
}

// sentence makes a clause fit to show, whatever it quotes from a file.
func sentence(clause string) string {
	letters := []rune(text.Clean(clause))
	if len(letters) > maxSentenceLetters {
		return text.Sentence(string(letters[:maxSentenceLetters]) + " […]")
	}
	return text.Sentence(string(letters))
}
