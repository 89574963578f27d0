package password

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestOnlyTheSamePasswordMatches(t *testing.T) {
	h := NewHasher()
	passphrase, generated := Generate()
	other, _ := Generate()
	chosen, err := h.Hash(t.Context(), "café au lait")
	if err != nil || !strings.HasPrefix(chosen, "$argon2id$v=19$m=19456,t=2,p=1$") {
		t.Fatal(chosen, err)
	}
	for _, c := range []struct {
		hash, guess string
		want        bool
	}{
		{generated, passphrase, true}, {generated, passphrase + " ", true}, {generated, other, false}, {generated, "", false},
		{chosen, "cafe\u0301 au lait", true}, {chosen, "cafe au lait", false},
		{chosen, "café\t au\u200c lait\xe9", true}, // as 1.0 would have saved it
	} {
		if got, err := h.Matches(t.Context(), c.hash, c.guess); got != c.want || err != nil {
			t.Errorf("%q: %v, %v", c.guess, got, err)
		}
	}
}

func TestDamagedHashMatchesNothing(t *testing.T) {
	for _, hash := range []string{"", "secret", "$argon2id$v=19$m=32,t=0,p=1$AAAA$AAAA", "$argon2id$v=19$m=32,t=1,p=1$!$"} {
		if got, err := NewHasher().Matches(t.Context(), hash, hash); got || err == nil {
			t.Errorf("%q: %v, %v", hash, got, err)
		}
	}
}

func TestOnlyCostlyHashesWaitTheirTurn(t *testing.T) {
	busy := &Hasher{turns: make(chan struct{})}
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := busy.Hash(gone, "long enough"); !errors.Is(err, context.Canceled) {
		t.Errorf("a chosen password: %v", err)
	}
	passphrase, hash := Generate()
	if got, err := busy.Matches(gone, hash, passphrase); !got || err != nil {
		t.Errorf("a passphrase: %v, %v", got, err)
	}
}

func TestCheck(t *testing.T) {
	const control, length = "a password cannot hold Esc", "a password has from 6 to 200"
	for password, want := range map[string]string{
		"tab\tinside": "<nil>", "joined\u200cnot": "<nil>", "caf\xe9 cr\xe8me": "<nil>", strings.Repeat("😀", maxLength): "<nil>",
		"secret\x1b": control, "sec\x00ret": control, "secret\x7f": control, "sec\u009bret": control,
		" short\t": length, strings.Repeat("x", maxLength+1): length, strings.Repeat(" ", maxBytes) + "secret": length,
	} {
		if got := fmt.Sprint(Check(password)); !strings.HasPrefix(got, want) {
			t.Errorf("%q: %s", password, got)
		}
	}
}
