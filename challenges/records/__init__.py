"""What the club's battles add up to. Every figure is a query, so correcting the past is cheap."""
