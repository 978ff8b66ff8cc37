/* A graph as a list of edges between numbered vertices. */
#pragma once

#include "base/vec.h"

typedef uint32_t Vertex;

typedef struct {
    Vertex from, to;
} Edge;

typedef VEC(Vertex) Vertices;
typedef VEC(Edge) Edges;

/* The vertices are 0, 1, 2, ... A zeroed Graph is empty. */
typedef struct {
    Vertex vertices;
    Edges edges;
} Graph;
