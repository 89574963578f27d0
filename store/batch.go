package store

import (
	"context"
	"database/sql/driver"
)

// batch is a transaction on the driver's own connection. It is for Commit, which runs for every move:
// database/sql would start a goroutine for each transaction, and make more garbage than the rows are worth.
type batch struct {
	conn   driver.ExecerContext
	values []driver.NamedValue
}

func (b *batch) exec(statement string, args ...any) error {
	b.values = b.values[:0]
	for i, arg := range args {
		value, err := driver.DefaultParameterConverter.ConvertValue(arg)
		if err != nil {
			return err
		}
		b.values = append(b.values, driver.NamedValue{Ordinal: i + 1, Value: value})
	}
	_, err := b.conn.ExecContext(context.Background(), statement, b.values)
	return err
}

// transactBatch is transact for a batch.
func (s *Store) transactBatch(work func(*batch) error) error {
	conn, err := s.write.Conn(context.Background())
	if err != nil {
		return err
	}
	var commitErr error
	err = conn.Raw(func(raw any) error {
		b := s.batch
		b.conn = raw.(driver.ExecerContext)
		if err := b.exec("BEGIN IMMEDIATE"); err != nil {
			return err
		}
		if err := work(b); err != nil {
			_ = b.exec("ROLLBACK") // SQLite has done so already after some errors
			return err
		}
		commitErr = b.exec("COMMIT")
		if commitErr != nil {
			_ = b.exec("ROLLBACK")
		}
		return nil
	})
	conn.Close() // undoCommit needs the connection
	if commitErr != nil {
		return s.undoCommit(commitErr)
	}
	return err
}
