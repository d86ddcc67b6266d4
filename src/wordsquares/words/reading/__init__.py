"""The one reader of users' word lists."""
