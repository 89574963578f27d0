package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// manual gives the text of each page, by its path.
func manual(t *testing.T) map[string]string {
	names, _ := filepath.Glob(filepath.Join(repository, "docs", "*.md"))
	pages := map[string]string{}
	for _, name := range append(names, filepath.Join(repository, "README.md")) {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		pages[name] = string(text)
	}
	return pages
}

func codeBlocks(page, language string) (blocks []string) {
	block := regexp.MustCompile("(?ms)^```" + language + "\n(.*?)^```$")
	for _, match := range block.FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

// TestTranscriptsInTheManual runs each page's console blocks in order, in an empty folder.
// A line "$ ..." is a command, a line "> ..." is typed into it, and a line "..." stands for any output.
func TestTranscriptsInTheManual(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no sh")
	}
	for name, page := range manual(t) {
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			session := "\n" + strings.Join(codeBlocks(page, "console"), "")
			for _, step := range strings.Split(session, "\n$ ")[1:] {
				command, shown := splitStep(step)
				cmd := exec.Command("sh", "-c", command)
				cmd.Dir = folder
				cmd.Stdin = strings.NewReader(typedIn(shown))
				cmd.Env = append(os.Environ(), "HOME="+folder, "XDG_DATA_HOME="+folder, "GORACE=atexit_sleep_ms=0")
				if got, _ := cmd.CombinedOutput(); !readsAs(string(got), shown) {
					t.Errorf("$ %s\n%s\nbut the page shows:\n%s", command, got, shown)
				}
			}
		})
	}
}

// splitStep keeps a here-document with its command.
func splitStep(step string) (command, shown string) {
	command, shown, _ = strings.Cut(step, "\n")
	if mark := regexp.MustCompile(`<< ?'?(\w+)`).FindStringSubmatch(command); mark != nil {
		body, rest, _ := strings.Cut(shown+"\n", "\n"+mark[1]+"\n")
		return command + "\n" + body + "\n" + mark[1], rest
	}
	return command, shown
}

func typedIn(shown string) (typed string) {
	for line := range strings.SplitSeq(shown, "\n") {
		if text, ok := strings.CutPrefix(line, "> "); ok {
			typed += text + "\n"
		}
	}
	return typed
}

// readsAs compares word by word, so that a page may wrap its lines.
func readsAs(got, shown string) bool {
	got = strings.TrimSuffix(got, "> \n") // the prompt at which the input ended
	pattern := ""
	for line := range strings.SplitSeq(shown, "\n") {
		if strings.TrimSpace(line) == "..." {
			pattern += ".*"
			continue
		}
		for word := range strings.FieldsSeq(line) {
			pattern += regexp.QuoteMeta(word) + " "
		}
	}
	var words strings.Builder
	for word := range strings.FieldsSeq(got) {
		words.WriteString(word + " ")
	}
	return regexp.MustCompile("^" + pattern + "$").MatchString(words.String())
}

var (
	// clewCall is clew at the start of a line, after a pipe or under "go run", and its arguments.
	clewCall  = regexp.MustCompile(`(?m)(?:^ *|\| |\./cmd/)clew((?: (?:'[^']*'|"[^"]*"|[^ |#>\n]+))*)`)
	shellWord = regexp.MustCompile(`'[^']*'|"[^"]*"|\S+`)
)

// TestCommandsInTheManualAndInHelp checks the commands that cannot be run in a test: their subcommands and flags must exist.
func TestCommandsInTheManualAndInHelp(t *testing.T) {
	var scripts []string
	for _, page := range manual(t) {
		scripts = append(scripts, codeBlocks(page, "sh")...)
	}
	for _, cmd := range rootCommand().Commands() {
		if cmd.Example == "" {
			t.Errorf("clew %s --help has no examples", cmd.Name())
		}
		scripts = append(scripts, cmd.Example)
	}
	calls := clewCall.FindAllStringSubmatch(strings.Join(scripts, "\n"), -1)
	for _, call := range calls {
		args := shellWord.FindAllString(call[1], -1)
		if slices.Contains(args, "completion") {
			continue // cobra adds it only as it runs
		}
		if err := parseCall(args); err != nil {
			t.Errorf("%s: %v", call[0], err)
		}
	}
	if len(calls) == 0 {
		t.Error("found no commands to check")
	}
}

func parseCall(args []string) error {
	cmd, rest, err := rootCommand().Find(args)
	if err != nil {
		return err
	}
	cmd.InitDefaultHelpFlag()
	cmd.InitDefaultVersionFlag()
	return cmd.ParseFlags(rest)
}

func TestLinksInTheManual(t *testing.T) {
	localLink := regexp.MustCompile(`\]\(([^):#]+)[)#]`)
	for name, page := range manual(t) {
		for _, link := range localLink.FindAllStringSubmatch(page, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(name), link[1])); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}
