// A lit sphere on a quad. Its art turns with it; the light does not.
//
// A software renderer pays for every branch, so three variants hold what few games need: TUCKED
// keeps flat art inside glass, WRAPPED does so for art that turns in depth, and MIXED for both.

#if defined(WRAPPED) || defined(MIXED)
#define ROUND
#endif
#if defined(ROUND) || defined(TUCKED)
#define FITTED
#endif

#include "parts/quad.glsl"
#include "parts/atlas.glsl"
#ifdef FITTED
#include "parts/tuck.glsl"
#endif
#ifdef ROUND
#include "parts/wrap.glsl"
#endif

const float GLOW_REACH = 0.55;  // radii beyond the surface

VARYING vec4 local;  // in radii from the centre: xy along the screen's axes, zw along its own
#ifdef FITTED
flat VARYING vec4 shares, origins;  // of the art (xy) and the face (zw): a radius, and the centre
#else
VARYING vec4 shares;  // how far across the art (xy) and the face (zw)
#endif
flat VARYING vec4 state;  // a pixel in radii, flush, opacity, whether its art is wrapped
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
in vec4 i_more;     // whether its art is wrapped, its tumble in radians, a clock for damage, the jar's corner
in vec4 i_jar;      // the middle of its opening, half its width, its height
in vec4 i_area;  // the part of the canvas that it may draw on

uniform float time;

void main() {
    float radius = max(i_pose.z, 1e-3);
    float ball = 1.0 + max(i_finish.z, i_glow.a > 0.0 ? GLOW_REACH : 0.0) + pixel / radius;
    float angle = i_pose.w + i_finish.w * time;
    vec4 box = vec4(min(i_art_box.xy, i_face_box.xy), max(i_art_box.zw, i_face_box.zw));
#ifdef ROUND
    lean = lean_of(i_pose.xy, angle, i_more.y);
    if (i_more.x > 0.0) box = i_art.z > 0.0 ? foreshortened(i_art_box) : vec4(0.0);
#endif
    vec2 own = mix(min(vec2(-ball), box.xy), max(vec2(ball), box.zw), quad_corner());
    local = vec4(turned(own, angle), own);
    vec4 starts = vec4(i_art_box.xy, i_face_box.xy), sizes = vec4(i_art_box.zw, i_face_box.zw) - starts;
    state = vec4(pixel / radius, i_state.yz, i_more.x);
    color = premultiplied(i_color);
    shade = i_shade;
    outline = premultiplied(i_outline);
    glow = premultiplied(i_glow) * (0.85 + 0.15 * sin(time * 3.0));
    finish = i_finish;
    core = vec4(i_core.rgb, i_core.a * (0.55 + 0.45 * sin(time * 6.0)));
    art = i_art;
    face = i_face;
    vec2 squash = vec2(1.0 + i_state.x, 1.0 - i_state.x);
    vec2 at = i_pose.xy + local.xy * squash * radius;
#ifdef FITTED
    shares = 1.0 / sizes;
    origins = -starts / sizes;
    float reach = max(i_art.z, i_face.z) > 0.0 ? max(i_state.w, 1.001) : 0.0;  // A bare ball is left alone.
    put(at, hold(i_jar, i_more.w, i_pose.xy, radius, reach, at, i_area));
#else
    shares = (own.xyxy - starts) / sizes;
    put(at, i_area);
#endif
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

// Adds the pulsing core and the flush of an alarm.
vec4 kindled(vec4 surface, float from_centre) {
    surface.rgb += core.rgb * (surface.a - surface.rgb) * core.a * max(1.0 - from_centre, 0.0) * 1.6;
    return vec4(mix(surface.rgb, FLUSH * surface.a, state.y), surface.a);
}

// With an outline, the lower half of the art's alpha is its silhouette, and the upper its own.
float silhouette(vec4 drawn) {
    return finish.z > 0.0 ? min(drawn.a * 255.0 / 127.0, 1.0) : 0.0;
}

vec4 bare(vec4 drawn) {
    return vec4(drawn.rgb, finish.z > 0.0 ? max(drawn.a * 255.0 - 127.0, 0.0) / 128.0 : drawn.a);
}

// Flat art on the ball. `tuck` is how many times further out it is read.
vec4 flat_ball(float from_centre, float tuck, float body, inout float outlined) {
#ifdef FITTED
    vec4 share = (local.zw * tuck).xyxy * shares + origins;
#else
    vec4 share = shares;
#endif
    vec4 surface = color * body;
    if (has_picture(art)) {
        vec4 drawn = atlas_at(art, share.xy);
        outlined = max(outlined, silhouette(drawn));
        surface = over(bare(drawn), surface);
    }
    surface = kindled(lit(surface, from_centre), from_centre);
    return has_picture(face) ? over(atlas_at(face, share.zw), surface) : surface;
}

#ifdef ROUND
const vec2 GLINT = vec2(-0.4, -0.6);

// Lights a solid: a shadowed side, light thrown back from below, a sheen and a window's reflection.
vec4 modelled(vec4 surface, float from_centre, float unlit) {
    float beyond = smoothstep(0.98, 1.25, from_centre);
    vec2 across = local.xy / max(from_centre, 1.0) * (1.0 - 0.3 * beyond);
    float depth = sqrt(1.08 - dot(across, across));
    float facing = dot(vec3(across, depth), LIGHT);
    float band = max(state.x * 1.2, finish.x * 0.72);
    float dark = 1.0 - smoothstep(-band, band, facing - 0.36);
    float bounce = smoothstep(0.62, 0.3, depth) * clamp(0.25 - facing * 1.1, 0.0, 1.0);
    dark *= (1.0 - 0.62 * bounce) * (1.0 - 0.55 * unlit);
    vec3 rgb = surface.rgb * mix(vec3(1.07), shade.rgb, dark * shade.a);

    vec2 from_spot = local.xy - GLINT;
    float along = dot(from_spot, vec2(0.83, -0.55));
    float inward = dot(from_spot, vec2(0.55, 0.83)) - 0.7 * along * along;  // It bends with the ball.
    float blur = max(state.x, 0.035 * finish.x);
    float shine = 1.0 - smoothstep(-blur, blur, length(vec2(along, 2.1 * inward)) - 0.23);
    shine *= 0.95 - 2.2 * inward;
    float sheen = max(facing - 0.72, 0.0);
    shine = (shine + sheen * sheen * 3.6 * finish.x) * (1.0 - 0.75 * unlit);
    return vec4(mix(min(rgb, surface.a), vec3(surface.a), min(shine, 1.0) * finish.y), surface.a);
}

// Wrapped art. A pixel shows the face or the collar, never both, so they share one lookup.
vec4 round_ball(float from_centre, float tuck, float body, inout float outlined) {
    vec2 on_disc = local.zw / max(from_centre, 1.0);
    vec3 skin = on_skin(vec3(on_disc, sqrt(max(1.0 - dot(on_disc, on_disc), 0.0))));
    float hem = 0.99 - 1.2 * state.x;  // Further out, the art fades into its own edge.
    skin.xy *= min(1.0, hem / max(length(skin.xy), 1e-3));
    vec4 surface = color;
    if (has_picture(art)) surface = over(bare(atlas_at(art, skin.xy * shares.xy + origins.xy)), surface);

    bool is_face = skin.z > 0.0 && body >= 1.0;
    vec4 region = is_face ? face : art;
    vec2 share = is_face ? skin.xy * shares.zw + origins.zw : on_collar(local.zw * tuck) * shares.xy + origins.xy;
    vec4 drawn = has_picture(region) ? atlas_at(region, share) : vec4(0.0);
    outlined = max(outlined, silhouette(drawn));
    vec4 top = is_face ? drawn : bare(drawn);
    surface *= body;
    surface = is_face || skin.z <= 0.0 ? over(top, surface) : over(surface, top);
    return kindled(modelled(surface, from_centre, is_face ? top.a : 0.0), from_centre);
}
#endif

void main() {
    float from_centre = length(local.xy), tuck = 1.0, opacity = state.z;
#ifdef FITTED
    float room = room_at(in_jar);
    tuck = tucked(from_centre, room);
    opacity *= coverage(-room, state.x);
#endif
    float body = coverage(from_centre - 1.0 + state.x / 2.0, state.x);
    float outlined = coverage(from_centre - 1.0 - finish.z, state.x);
#if defined(WRAPPED)
    vec4 surface = round_ball(from_centre, tuck, body, outlined);
#elif defined(MIXED)
    vec4 surface;
    if (state.w > 0.0) surface = round_ball(from_centre, tuck, body, outlined);
    else surface = flat_ball(from_centre, tuck, body, outlined);
#else
    vec4 surface = flat_ball(from_centre, tuck, body, outlined);
#endif
#ifdef FITTED
    surface *= max(body, coverage(finish.z - room, state.x));  // Squashed art keeps its outline.
#endif
    float halo = clamp(1.0 - (from_centre * tuck - 1.0) / GLOW_REACH, 0.0, 1.0);
    fragment = over(surface, over(outline * outlined, glow * halo * halo)) * opacity;
}
#endif
