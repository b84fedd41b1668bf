"""What a learner has done in lessons and puzzles: answers, ratings, mistakes and reviews due."""
