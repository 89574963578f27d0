package lobby

import (
	"errors"
	"fmt"
	"strings"

	"clew/game/view"
)

// reportEvent is the kind of the event that tells an admin of a report.
const reportEvent = "report"

// Report logs what another player said to this one, and tells the admins who are connected.
func (s *Session) Report(request view.Report) ([]view.Block, error) {
	l := s.lobby
	allowed := l.reports.Take(s.account.ID)
	if !allowed {
		return nil, errors.New("the host has your earlier reports, so wait a minute before you make another")
	}
	l.metrics.reports.Inc()
	l.Log.Warn("report", "by", s.account.Name, "name", request.Player, "said", strings.Join(request.Quotes, "\n"))
	last := request.Quotes[len(request.Quotes)-1]
	l.Game.TellAdmins(reportEvent, fmt.Sprintf("Report from %s, in the log too: %s", s.account.Name, last))
	return paragraph("What {} last said to you is now in the host's log. `ignore {}` stops you hearing more.", request.Player, request.Player), nil
}
