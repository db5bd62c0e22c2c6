"""The guided deal in the window: its offer, its panel and its controller."""
