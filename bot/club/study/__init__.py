"""Getting better: analysis boards, problems, diagrams, lessons and endings."""
