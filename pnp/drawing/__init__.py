"""From Jinja2 SVG templates to drawings. Knows no game and no paper."""
