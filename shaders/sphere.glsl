// A lit sphere on a quad. Its art turns with it; the light does not.

#include "parts/quad.glsl"
#include "parts/atlas.glsl"

const float GLOW_REACH = 0.55;  // radii beyond the surface

VARYING vec4 local;  // in radii from the centre: xy along the screen's axes, zw along its own
VARYING vec4 shares;  // how far across the art (xy) and the face (zw)
flat VARYING vec4 state;  // a pixel in radii, flush, opacity, unused
flat VARYING vec4 color, shade, outline, glow, finish, core, art, face;

#ifdef VERTEX
in vec4 i_pose;     // centre, radius, angle
in vec4 i_state;    // squash, flush, opacity, reach
in vec4 i_color;
in vec4 i_shade;
in vec4 i_outline;
in vec4 i_glow;
in vec4 i_finish;   // softness, gloss, outline width in radii, swirl in radians a second
in vec4 i_core;
in vec4 i_art_box;  // corners in radii
in vec4 i_art;      // atlas regions
in vec4 i_face_box;
in vec4 i_face;
in vec4 i_area;  // the part of the canvas that it may draw on

uniform float time;

void main() {
    float radius = max(i_pose.z, 1e-3);
    float ball = 1.0 + max(i_finish.z, i_glow.a > 0.0 ? GLOW_REACH : 0.0) + pixel / radius;
    vec2 least = min(vec2(-ball), min(i_art_box.xy, i_face_box.xy));
    vec2 most = max(vec2(ball), max(i_art_box.zw, i_face_box.zw));
    vec2 own = mix(least, most, quad_corner());
    local = vec4(turned(own, i_pose.w + i_finish.w * time), own);
    shares.xy = (own - i_art_box.xy) / (i_art_box.zw - i_art_box.xy);
    shares.zw = (own - i_face_box.xy) / (i_face_box.zw - i_face_box.xy);
    state = vec4(pixel / radius, i_state.yzw);
    color = premultiplied(i_color);
    shade = i_shade;
    outline = premultiplied(i_outline);
    glow = premultiplied(i_glow) * (0.85 + 0.15 * sin(time * 3.0));
    finish = i_finish;
    core = vec4(i_core.rgb, i_core.a * (0.55 + 0.45 * sin(time * 6.0)));
    art = i_art;
    face = i_face;
    vec2 squash = vec2(1.0 + i_state.x, 1.0 - i_state.x);
    put(i_pose.xy + local.xy * squash * radius, i_area);
}
#else
const vec3 LIGHT = vec3(-0.42, -0.56, 0.714);
const vec2 HIGHLIGHT = vec2(-0.45, -0.58);
const vec3 FLUSH = vec3(1.0, 0.15, 0.15);

// Lights a premultiplied colour. Art that sticks out takes the light of the nearest edge.
vec4 lit(vec4 surface, float from_centre) {
    float softness = finish.x;
    vec2 on_ball = local.xy / max(from_centre, 1.0);
    float facing = dot(vec3(on_ball, sqrt(1.04 - dot(on_ball, on_ball))), LIGHT);
    float band = max(state.x * 1.2, softness * 0.7);
    float dark = 1.0 - smoothstep(-band, band, facing - 0.2);
    dark *= 1.0 - 0.5 * softness * smoothstep(0.9, 1.3, from_centre);
    vec3 rgb = surface.rgb * mix(vec3(1.0), shade.rgb, dark * shade.a);

    vec2 from_spot = local.xy - HIGHLIGHT;  // an oval that lies along the edge
    float spot = length(vec2(dot(from_spot, vec2(0.79, -0.61)), 1.9 * dot(from_spot, vec2(0.61, 0.79))));
    float blur = max(state.x, softness * 0.13);
    float shine = 1.0 - smoothstep(-blur, blur, spot - 0.21);
    shine += softness * 0.3 * smoothstep(0.65, 1.05, facing);
    return vec4(mix(rgb, vec3(surface.a), min(shine, 1.0) * finish.y), surface.a);
}

void main() {
    float from_centre = length(local.xy);
    vec4 surface = color * coverage(from_centre - 1.0 + state.x / 2.0, state.x);
    float outlined = coverage(from_centre - 1.0 - finish.z, state.x);
    if (has_picture(art)) {
        vec4 drawn = atlas_at(art, shares.xy);
        if (finish.z > 0.0) {  // The lower half of its alpha is the silhouette.
            outlined = max(outlined, min(drawn.a * 255.0 / 127.0, 1.0));
            drawn.a = max(drawn.a * 255.0 - 127.0, 0.0) / 128.0;
        }
        surface = over(drawn, surface);
    }

    surface = lit(surface, from_centre);
    surface.rgb += core.rgb * (surface.a - surface.rgb) * core.a * max(1.0 - from_centre, 0.0) * 1.6;
    surface.rgb = mix(surface.rgb, FLUSH * surface.a, state.y);
    if (has_picture(face)) surface = over(atlas_at(face, shares.zw), surface);

    float halo = clamp(1.0 - (from_centre - 1.0) / GLOW_REACH, 0.0, 1.0);
    fragment = over(surface, over(outline * outlined, glow * halo * halo)) * state.z;
}
#endif
