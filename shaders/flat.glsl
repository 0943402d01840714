// Everything flat: rounded boxes, hexagons, dashed lines, soft shadows, pictures, glyphs and particles.

#include "parts/quad.glsl"
#include "parts/atlas.glsl"

VARYING vec2 local;  // from the centre, along the quad's own axes
VARYING vec4 fill;
flat VARYING vec4 shape;  // half width, half height, edge width, dash
flat VARYING vec4 edges, border, region;

#ifdef VERTEX
in vec4 i_rect;     // centre, half size
in vec4 i_form;     // angle, blur, dash (below zero for a hexagon), greyness
in vec4 i_edges;    // top corner, bottom corner, border width, how much it is flattened once turned
in vec4 i_fill;     // at the top; for a picture, its tint
in vec4 i_fill_to;  // at the bottom
in vec4 i_border;
in vec4 i_region;   // of a picture; a box has only xy: its top's shift in heights, and narrowing in widths
in vec4 i_area;  // the part of the canvas that it may draw on

void main() {
    vec2 corner = quad_corner();
    float edge_width = max(pixel, i_form.y);
    local = (corner * 2.0 - 1.0) * (i_rect.zw + edge_width / 2.0);
    shape = vec4(max(i_rect.zw, 1e-3), edge_width, i_form.z);
    edges = vec4(min(i_edges.xy, min(i_rect.z, i_rect.w)), i_edges.z, i_form.w);
    fill = premultiplied(mix(i_fill, i_fill_to, corner.y));
    border = premultiplied(i_border);
    region = i_region;
    vec2 slant = i_region.z > 0.0 ? vec2(0.0) : i_region.xy * (1.0 - corner.y);
    vec2 at = local + vec2(slant.x * 2.0 * i_rect.w - slant.y * local.x, 0.0);
    put(i_rect.xy + turned(at, i_form.x) * vec2(1.0, 1.0 - i_edges.w), i_area);
}
#else
const float DASH_SHARE = 0.55;  // of a dash and its gap
const vec3 LUMINANCE = vec3(0.3, 0.59, 0.11);

float box_distance(vec2 at, vec2 half_size, float corner) {
    vec2 beyond = abs(at) - half_size + corner;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - corner;
}

// It stands on a corner. `reach` is from its centre to a side.
float hexagon_distance(vec2 at, float reach, float corner) {
    const vec2 MIRROR = vec2(-0.5, 0.8660254);  // folds the slanting side onto the upright one
    at = abs(at);
    at -= 2.0 * max(dot(at, MIRROR), 0.0) * MIRROR;
    vec2 beyond = abs(at) - (reach - corner) * vec2(1.0, 0.5773503);
    return length(max(beyond, 0.0)) + min(beyond.x, 0.0) - corner;
}

vec4 box() {
    float corner = local.y < 0.0 ? edges.x : edges.y;
    float distance_ = box_distance(local, shape.xy, corner);
    if (shape.w > 0.0) {
        vec2 in_dash = vec2(mod(local.x + shape.x, shape.w), local.y);
        vec2 dash = vec2(shape.w * DASH_SHARE / 2.0, shape.y);
        distance_ = max(distance_, box_distance(in_dash - vec2(dash.x, 0.0), dash, corner));
    } else if (shape.w < 0.0) {
        distance_ = hexagon_distance(local, shape.x, corner);
    }
    float inside = coverage(distance_, shape.z);
    float rim = edges.z > 0.0 ? 1.0 - coverage(distance_ + edges.z, pixel) : 0.0;
    return over(border * rim, fill) * (shape.z > pixel ? smoothstep(0.0, 1.0, inside) : inside);
}

void main() {
#ifdef PICTURES
    if (true) {
#else
    if (has_picture(region)) {
#endif
        vec4 picture = atlas_at(region, local / shape.xy * 0.5 + 0.5);
        picture.rgb = mix(picture.rgb, vec3(dot(picture.rgb, LUMINANCE) * 0.7 + 0.2 * picture.a), edges.w);
        fragment = picture * fill;
    } else {
        fragment = box();
    }
}
#endif
