"""Folds a net of rectangles up in three dimensions."""

from math import dist

import numpy as np


def edges(polygon):
    return list(zip(polygon, [*polygon[1:], polygon[0]], strict=True))


def same_edge(a, b):
    return any(
        all(dist(p, q) < 1e-6 for p, q in zip(a, ends, strict=True)) for ends in (b, b[::-1])
    )


def fold_square(polygons, folds):
    """Each polygon's corners in space, with every fold at a right angle."""
    placed = {0: np.eye(4)}
    queue = [0]
    for parent in queue:
        for child, polygon in enumerate(polygons):
            hinge = next(
                (
                    f
                    for f in folds
                    if all(
                        any(same_edge(f, e) for e in edges(p)) for p in (polygons[parent], polygon)
                    )
                ),
                None,
            )
            if hinge and child not in placed:
                start = np.array([*hinge[0], 0.0])
                along = np.array([*hinge[1], 0.0]) - start
                along /= np.linalg.norm(along)
                out = np.cross(along, [0, 0, 1])
                out *= np.sign(out[:2] @ (np.mean(polygon, axis=0) - start[:2]))
                down = np.array([0, 0, -1.0])
                turn = np.eye(4)
                turn[:3, :3] = np.outer(along, along) + np.outer(down, out) - np.outer(out, down)
                turn[:3, 3] = start - turn[:3, :3] @ start
                placed[child] = placed[parent] @ turn
                queue.append(child)
    return [
        np.array([(placed[i] @ [x, y, 0, 1])[:3] for x, y in p]) for i, p in enumerate(polygons)
    ]


def meetings(faces):
    """How many faces share each edge in space."""
    count = {}
    for face in faces:
        for ends in edges([tuple(np.round(corner, 4) + 0.0) for corner in face]):
            count[frozenset(ends)] = count.get(frozenset(ends), 0) + 1
    return count
