// Command floor is the least that an SSH game server could do: it echoes each line and prompts
// again. It is a program of its own, so that nothing else adds to its size or its start.
package main

import (
	"bytes"
	"io"
	"log"
	"os"

	"github.com/gliderlabs/ssh"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: floor ADDRESS HOST-KEY-FILE")
	}
	anyKey := ssh.PublicKeyAuth(func(ssh.Context, ssh.PublicKey) bool { return true })
	log.Fatal(ssh.ListenAndServe(os.Args[1], echo, anyKey, ssh.HostKeyFile(os.Args[2])))
}

func echo(session ssh.Session) {
	const prompt = "\n\n> "
	input := make([]byte, 256)
	if _, err := io.WriteString(session, prompt); err != nil {
		return
	}
	for {
		n, err := session.Read(input)
		if err != nil {
			return
		}
		reply := bytes.ReplaceAll(input[:n], []byte("\r"), []byte(prompt))
		if _, err := session.Write(reply); err != nil {
			return
		}
	}
}
