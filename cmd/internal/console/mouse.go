package console

import "clew/game/view"

func (s *session) printMouse(request view.Mouse) error {
	s.print(view.Text{{Text: request.Title}})
	return nil
}

func (m *jsonMode) showMouse(reply *view.View, _ view.Mouse) error {
	m.show(reply)
	return nil
}

func (m *terminalMode) showMouse(reply *view.View, request view.Mouse) error {
	m.show(reply)
	return m.printMouse(request)
}
