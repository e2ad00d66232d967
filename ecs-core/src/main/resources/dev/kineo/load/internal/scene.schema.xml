<?xml version="1.0" encoding="UTF-8"?>
<!-- The frame of the scene format. Each module extends it with a fragment, mostly at the definitions, which are promised by their ids. -->
<machine name="Scene" id="scene" about="The root of a scene file. Its origin is the top left corner; x runs right and y runs down.">
  <property name="Game id" id="id" type="string" empty="none" about="In a game's first scene, names the folder of its saves."/>
  <property name="Title" id="title" type="string" empty="as before" about="The window's title. A scene with none keeps the one before."/>
  <property name="Icon" id="icon" type="graph_id" empty="the game's" about="The window's icon: a picture's first frame. By default that of the game's first scene."/>
  <property name="Fallback fonts" id="fallback" type="font_ids" empty="none" about="The fonts on which every font falls back last, the built-in one too. They hold for the rest of the game."/>
  <property name="Cursor" id="cursor" type="graph_id" options="auto|arrow|hand|text|crosshair|move|ew-resize|ns-resize|nwse-resize|nesw-resize|not-allowed|none" empty="auto" about="A picture's first frame, or a system shape such as crosshair, hand or none. By default that of the game's first scene, or else auto: an arrow, and a hand over what takes a click."/>
  <property name="Width" id="w" type="int" value="1024" min="1" max="16384" unit="px" about="In pixels."/>
  <property name="Height" id="h" type="int" value="768" min="1" max="16384" unit="px" about="In pixels."/>
  <property name="Background" id="bg" type="color" value="#000000" about="The colour behind everything."/>
  <property name="Default pivot x" id="px" type="float" value="0.5" about="The px of objects that give none. In an included file, of its own objects and kinds."/>
  <property name="Default pivot y" id="py" type="float" value="0.5" about="The py of objects that give none. In an included file, of its own objects and kinds."/>
  <property name="Master volume" id="volume" type="float" value="1" min="0" expr="1" about="Multiplies every sound. An expression here stays live."/>
  <property name="Moves add up" id="stackable" type="bool" value="1" about="Whether moves and turns that overlap add up. If not, the latest wins."/>
  <property name="Format" id="format" type="int" value="1" min="1" about="The version of the format that the file needs."/>

  <add name="Resource" id="res" about="A picture, a sound, a font or a shader. A picture that is not declared is looked for as ID.png or ID.jpg, beside the scene and in res/.">
    <property name="Id" id="id" type="res_id" required="1" declares="1" about="Any text without | or braces."/>
    <property name="File" id="src" type="file" about="A picture, a sound, a font, a shader or any other file that a module reads, relative to this one."/>
    <group name="Plain fill">
      <property name="Colour" id="color" type="color" about="In place of src: the colour of a plain rectangle."/>
      <property name="Width" id="w" type="int" min="1" max="16384" unit="px" about="The whole rectangle's width, in pixels."/>
      <property name="Height" id="h" type="int" min="1" max="16384" unit="px" about="The whole rectangle's height, in pixels."/>
    </group>
    <group name="Frames">
      <property name="Columns" id="cols" type="int" value="1" min="1" about="How many frames stand side by side."/>
      <property name="Rows" id="rows" type="int" value="1" min="1" about="How many rows of frames there are."/>
      <property name="Margin" id="margin" type="int" value="0" min="0" max="16384" unit="px" about="The border round all the frames, in pixels."/>
      <property name="Spacing" id="spacing" type="int" value="0" min="0" max="16384" unit="px" about="The gap between two frames, in pixels."/>
      <property name="Slices" id="slice" type="numbers" empty="none" about="The left, top, right and bottom borders, in pixels, which keep their size as an object's changes."/>
      <property name="Filter" id="filter" type="choice" options="linear|nearest" value="linear" about="How it is scaled: nearest keeps pixel art sharp."/>
    </group>
    <group name="As a font">
      <property name="Fallback fonts" id="fallback" type="font_ids" empty="none" about="The fonts in which a letter that it lacks is looked for, in order, with spaces between them."/>
    </group>
    <group name="As a cursor">
      <property name="Hotspot" id="hotspot" type="numbers" empty="0 0" about="The pixel of the first frame that points, as x and y with a space between. By default 0 0, the top left."/>
    </group>
  </add>
  <use id="variable"/>
  <add name="Include" id="include" about="Brings in the resources, kinds, variables and objects of another scene file.">
    <property name="File" id="src" type="file" options="xml" required="1" about="Relative to this file."/>
    <property name="Shared" id="shared" type="bool" value="0" about="Its objects and variables exist once in the game, and show in every scene that includes it."/>
  </add>
  <add name="Kind" id="kind" open="1" about="A reusable object. An obj whose kn names it gets its attributes, variables, states, sections and children.">
    <property name="Id" id="id" type="kind_id" required="1" declares="1" about="Letters, digits, _, - and full stops."/>
    <property name="Based on" id="kn" type="kind_id" value="sts" empty="none" about="Another kind that this one builds on; sts is none."/>
    <add name="Parameter" id="param" says="Take the parameter {id}[, by default {value}]" about="An attribute that instances may give. The kind reads it as $id, in any attribute.">
      <property name="Id" id="id" type="param_id" required="1" declares="1" about="Letters, digits and _. It hides a built-in attribute of the same name."/>
      <property name="Default" id="value" type="string" about="For instances that give none."/>
    </add>
    <use id="object"/>
  </add>
  <use id="child"/>

  <function id="min" reads=""/>
  <function id="max" reads=""/>
  <function id="abs" reads=""/>
  <function id="floor" reads=""/>
  <function id="round" reads=""/>
  <function id="shuffle" reads=""/>
  <function id="count" reads=""/>
  <function id="find" reads=""/>
  <function id="pad" reads=""/>
  <function id="random" reads="random"/>
  <function id="pointer.x" reads="pointer"/>
  <function id="pointer.y" reads="pointer"/>
  <function id="atX" reads="@place"/>
  <function id="atY" reads="@place"/>

  <define id="child">
    <add name="Object" id="obj" open="1" about="Something in the scene. One with states is a state machine. A child lives in its parent's space, whose origin is the parent's pivot.">
      <property name="Id" id="id" type="obj_id" declares="1" about="Letters, digits, _, - and full stops; unique in the scene, or in the kind."/>
      <property name="Kind" id="kn" type="kind_id" value="sts" empty="none" about="The kind that it is an instance of; sts is none. That kind's parameters are further attributes."/>
      <use id="object"/>
    </add>
  </define>

  <define id="object">
    <use id="look"/>
    <group name="Behaviour">
      <add name="State" id="st" says="In the state {id}" about="One state of its object.">
        <property name="Id" id="id" type="state_id" required="1" declares="1" about="Any text without | or braces."/>
        <add name="On entry" id="init" role="entry" says="On entry" about="Sets properties, then runs its effects, each time that the state is entered.">
          <property name="First entry only" id="once" type="bool" value="0" about="Skips it when the state is entered again."/>
          <use id="settings"/>
          <use id="reactions"/>
        </add>
        <add name="Draw" id="draw" role="draw" changes="@picture @col @row" says="Show {res}[ from frame {c1}][ to {c2}][, then go to {go}]|Show the text {text}" about="What the object shows in this state: a frame, a run of frames, a text.">
          <property name="Picture" id="res" type="graph_id" empty="its picture" about="By default the object's. A clip, as in hero#run, is played whole."/>
          <property name="Row" id="r" type="int" value="0" min="0" expr="1" about="The row of frames, from 0."/>
          <property name="First column" id="c1" type="int" value="0" min="0" expr="1" about="The first frame, from 0."/>
          <property name="Last column" id="c2" type="int" min="0" expr="1" empty="the first" about="The last frame, by default c1. One below c1 plays backwards."/>
          <property name="Frames a second" id="fps" type="float" value="15" positive="1" expr="1" about="How fast the frames change. If it is not given, a clip keeps its own times."/>
          <property name="Loop" id="loop" type="bool" value="1" about="If not, it stays on the last frame."/>
          <property name="Then go to" id="go" type="state_id" empty="stay" about="Plays the frames once, and goes to this state."/>
          <group name="Text">
            <property name="Text" id="text" type="text" expr="1" changes="@text" empty="the object's" about="Stands in for the object's text."/>
            <property name="Size" id="size" type="float" positive="1" expr="1" changes="@size" unit="px" empty="the object's" about="By default the object's."/>
            <property name="Font" id="font" type="font_id" changes="@font" empty="the object's" about="By default the object's."/>
            <property name="Align" id="align" type="choice" options="left|center|right" changes="@align" empty="the object's" about="By default the object's."/>
            <property name="Wrap at" id="wrap" type="float" min="0" expr="1" changes="@wrap" unit="px" empty="the object's" about="By default the object's."/>
          </group>
        </add>
        <add name="Timer" id="timer" role="timer" says="After {tm}|As soon as it can" about="Fires once per entry, as soon as it is due and its conditions hold. It is due after tm, or when a motion with br arrives; with neither, when all its motions have arrived.">
          <property name="After" id="tm" type="float" min="0" expr="1" unit="ms" empty="no time" about="Milliseconds since the state was entered."/>
          <use id="section"/>
          <group name="Motions">
            <add name="Move" id="move" shape="line tx,ty" role="motion" says="meanwhile move[ to x {tx}][ to y {ty}][ by x {dx}][ by y {dy}][ at {v}][ in {tm}]" about="Moves in a straight line.">
              <property name="To x" id="tx" type="float" expr="1" changes="@x" unit="px" about="Where it ends."/>
              <property name="To y" id="ty" type="float" expr="1" changes="@y" unit="px" about="Where it ends."/>
              <property name="By x" id="dx" type="float" expr="1" changes="@x" unit="px" about="In place of tx: how far it goes."/>
              <property name="By y" id="dy" type="float" expr="1" changes="@y" unit="px" about="In place of ty: how far it goes."/>
              <property name="Speed" id="v" type="float" expr="1" reads="@x @y" waits="1" unit="px/ms" about="Pixels per millisecond, along the line."/>
              <use id="pace"/>
            </add>
            <add name="Alpha" id="alpha" role="motion" changes="@al" says="meanwhile fade to {ta}[ at {da}][ in {tm}]" about="Fades in or out.">
              <property name="To alpha" id="ta" type="float" required="1" expr="1" about="From 0 to 1."/>
              <property name="Speed" id="da" type="float" expr="1" reads="@al" waits="1" unit="/ms" about="Change per millisecond."/>
              <use id="pace"/>
            </add>
            <add name="Rotate" id="rotate" role="motion" changes="@rot" says="meanwhile turn[ to {tr}][ at {dr}][ in {tm}]" about="Turns to an angle, or spins for good.">
              <property name="To angle" id="tr" type="float" expr="1" unit="°" empty="for good" about="Degrees, taken literally: 720 is two turns. With none it spins, the way of dr's sign."/>
              <property name="Speed" id="dr" type="float" expr="1" reads="@rot" waits="1" unit="°/ms" about="Degrees per millisecond."/>
              <use id="pace"/>
            </add>
            <add name="Scale" id="scale" role="motion" changes="@sx @sy" says="meanwhile scale to {ts}[ at {ds}][ in {tm}]" about="Grows or shrinks.">
              <property name="To scale" id="ts" type="float" required="1" expr="1" about="The factor for both axes."/>
              <property name="Speed" id="ds" type="float" expr="1" reads="@sx @sy" waits="1" unit="/ms" about="Change per millisecond, on the axis with further to go."/>
              <use id="pace"/>
            </add>
            <add name="Motion" id="motion" role="motion" says="meanwhile" about="Any actions, one after another, as a motion of the timer.">
              <use id="break"/>
              <use id="actions"/>
            </add>
          </group>
        </add>
        <use id="sections"/>
      </add>
      <use id="variable"/>
      <use id="run"/>
    </group>
    <use id="sections"/>
    <use id="child"/>
  </define>

  <define id="look">
    <property name="Name" id="nm" type="string" changes="" empty="no note" about="A note for people; the game ignores it."/>
    <property name="Initial state" id="state" type="state_id" changes="@state" empty="its first" about="By default its first."/>
    <property name="Time scale" id="timeScale" type="float" value="1" min="0" expr="1" about="How fast time runs for it and all under it. Scales multiply down the tree."/>
    <group name="Place">
      <property name="X" id="x" type="float" value="0" expr="1" unit="px" about="Where its pivot is, in pixels to the right."/>
      <property name="Y" id="y" type="float" value="0" expr="1" unit="px" about="Where its pivot is, in pixels down."/>
      <property name="Width" id="w" type="float" expr="1" unit="px" empty="auto" about="In pixels. By default that of the first frame that it names, or 0."/>
      <property name="Height" id="h" type="float" expr="1" unit="px" empty="auto" about="In pixels. By default that of the first frame that it names, or 0."/>
      <property name="Pivot x" id="px" type="float" expr="1" empty="scene" about="The pivot as a share of w: 0 is the left edge. By default the scene's."/>
      <property name="Pivot y" id="py" type="float" expr="1" empty="scene" about="The pivot as a share of h: 0 is the top edge. By default the scene's."/>
      <property name="Layer" id="z" type="float" value="0" expr="1" about="Among siblings, a higher one is drawn later."/>
      <property name="Rotation" id="rot" type="float" value="0" expr="1" unit="°" about="Degrees clockwise, about the pivot."/>
      <property name="Scale x" id="sx" type="float" value="1" expr="1" about="A factor."/>
      <property name="Scale y" id="sy" type="float" value="1" expr="1" about="A factor."/>
      <property name="Skew x" id="kx" type="float" value="0" expr="1" unit="°" about="Degrees."/>
      <property name="Skew y" id="ky" type="float" value="0" expr="1" unit="°" about="Degrees."/>
    </group>
    <group name="Look">
      <property name="Picture" id="res" type="graph_id" changes="@picture @col @row" empty="none" about="Shown in every state that has no draw, stretched to w by h."/>
      <property name="Alpha" id="al" type="float" value="1" expr="1" about="From 0, clear, to 1, opaque. It multiplies the children's."/>
      <property name="Colour" id="color" type="color" value="#ffffff" changes="@red @green @blue" about="Multiplies its own picture and text."/>
      <property name="Visible" id="visible" type="bool" value="1" expr="1" about="A hidden object and its children are neither drawn nor hit."/>
      <property name="Flip x" id="flipX" type="bool" value="0" expr="1" about="Mirrors the picture left to right, in place."/>
      <property name="Flip y" id="flipY" type="bool" value="0" expr="1" about="Mirrors the picture top to bottom, in place."/>
      <property name="Blend" id="blend" type="choice" options="normal|add|multiply|screen" value="normal" about="How it mixes with what is beneath: add and screen lighten, multiply darkens."/>
      <property name="Tile" id="tile" type="bool" value="0" expr="1" about="Repeats the frame from the box's top left, in place of stretching it."/>
      <property name="Shader" id="shader" type="shader_id" empty="none" about="A res whose file is FRAG. Its uniforms read the variables of their names."/>
      <property name="As one" id="group" type="bool" value="0" expr="1" about="It and its children are drawn as one picture, and so fade, blend and are shaded as one."/>
      <property name="Clip" id="clip" type="bool" value="0" expr="1" about="Cuts its children to its box. What is cut off cannot be hit."/>
      <property name="Sort children" id="sort" type="choice" options="z|y" value="z" about="With y, children of equal z are drawn and hit from the highest down."/>
      <property name="Upright" id="upright" type="bool" value="0" expr="1" about="Its ancestors neither turn nor scale it, but for a camera."/>
      <property name="Raised" id="raised" type="bool" value="0" expr="1" about="It is drawn and hit above all of its parent's siblings."/>
      <property name="Parallax" id="parallax" type="float" value="1" expr="1" about="Under an object that follows: 0.5 scrolls half as fast, and 0 stands still."/>
      <property name="Hit" id="hit" type="choice" options="box|pixel|polygon|none" value="box" about="What the pointer can hit: its box, its pixels that are at least half opaque, the outline in points, or nothing."/>
      <property name="Outline" id="points" type="points" empty="none" about="For hit=polygon: its corners, from the pivot. It needs no picture or size."/>
      <property name="Cursor" id="cursor" type="graph_id" options="auto|arrow|hand|text|crosshair|move|ew-resize|ns-resize|nwse-resize|nesw-resize|not-allowed|none" empty="auto" about="What the pointer looks like over it: a picture, or a shape of the system."/>
    </group>
    <group name="Text">
      <property name="Text" id="text" type="text" expr="1" empty="none" about="Drawn over the picture. Expressions in it stay live, and {{ is a brace."/>
      <property name="Size" id="size" type="float" value="24" positive="1" expr="1" unit="px" about="The font's size in pixels."/>
      <property name="Font" id="font" type="font_id" empty="built-in" about="By default the built-in one, which has Latin and Cyrillic."/>
      <property name="Align" id="align" type="choice" options="left|center|right" value="center" about="Where lines stand in the object's box."/>
      <property name="Vertical align" id="valign" type="choice" options="top|middle|bottom" value="middle" about="Where the text stands in the height of the object's box."/>
      <property name="Wrap at" id="wrap" type="float" value="0" min="0" expr="1" unit="px" about="The width in pixels at which lines break; 0 for never."/>
      <property name="Reveal" id="reveal" type="float" value="1" expr="1" about="The share of its letters that show, from 0 to 1. They stand where they would if all did."/>
    </group>
  </define>

  <define id="settings">
    <group name="Place">
      <property name="X" id="x" type="float" expr="1" unit="px" empty="as it is" about="Puts the pivot here."/>
      <property name="Y" id="y" type="float" expr="1" unit="px" empty="as it is" about="Puts the pivot here."/>
      <property name="Width" id="w" type="float" expr="1" unit="px" empty="as it is" about="In pixels."/>
      <property name="Height" id="h" type="float" expr="1" unit="px" empty="as it is" about="In pixels."/>
      <property name="Layer" id="z" type="float" expr="1" empty="as it is" about="Its place among its siblings."/>
      <property name="Rotation" id="rot" type="float" expr="1" unit="°" empty="as it is" about="Degrees clockwise."/>
      <property name="Scale x" id="sx" type="float" expr="1" empty="as it is" about="A factor."/>
      <property name="Scale y" id="sy" type="float" expr="1" empty="as it is" about="A factor."/>
      <property name="Skew x" id="kx" type="float" expr="1" unit="°" empty="as it is" about="Degrees."/>
      <property name="Skew y" id="ky" type="float" expr="1" unit="°" empty="as it is" about="Degrees."/>
    </group>
    <group name="Look">
      <property name="Alpha" id="al" type="float" expr="1" empty="as it is" about="From 0, clear, to 1, opaque."/>
      <property name="Colour" id="color" type="color" changes="@red @green @blue" empty="as it is" about="Multiplies its picture and text."/>
      <property name="Visible" id="visible" type="bool" expr="1" empty="as it is" about="Shows or hides it and its children."/>
      <property name="Flip x" id="flipX" type="bool" expr="1" empty="as it is" about="Mirrors the picture left to right."/>
      <property name="Flip y" id="flipY" type="bool" expr="1" empty="as it is" about="Mirrors the picture top to bottom."/>
      <property name="Reveal" id="reveal" type="float" expr="1" empty="as it is" about="The share of its text's letters that show."/>
    </group>
    <property name="Time scale" id="timeScale" type="float" min="0" expr="1" empty="as it is" about="How fast time runs for it and all under it."/>
  </define>

  <define id="variable">
    <add name="Variable" id="var" says="Keep the number {id}, at first {value}|Keep the text {id}, at first {text}|Keep the list {id}, at first {values}" about="A number, a text or a list that belongs to the scene, or to an object and is seen by its children.">
      <property name="Id" id="id" type="var_id" required="1" declares="1" about="Letters, digits and _."/>
      <property name="Value" id="value" type="float" value="0" expr="1" about="The number that it starts as."/>
      <property name="Text" id="text" type="text" expr="1" about="In place of value: it holds text, and starts as this."/>
      <property name="List size" id="size" type="int" min="1" max="1000000" about="In place of value: it is a list of so many numbers. By default as many as values has."/>
      <property name="List values" id="values" type="numbers" about="The list's first numbers, with spaces between them. The rest are 0."/>
      <property name="Shared" id="shared" type="bool" value="0" about="There is one for the whole game, and the first declaration met sets it."/>
      <property name="Persistent" id="persist" type="bool" value="0" about="Shared, kept between launches, and untouched by loads and resets."/>
    </add>
  </define>

  <define id="break">
    <property name="Ends the timer" id="br" type="bool" value="0" about="Its arrival makes the timer due."/>
  </define>

  <define id="pace">
    <property name="Duration" id="tm" type="float" min="0" expr="1" waits="1" unit="ms" empty="the timer's" about="Milliseconds, in place of the speed. With neither, it lasts the timer's tm."/>
    <use id="ease"/>
    <use id="break"/>
  </define>

  <define id="sections"/>

  <define id="section">
    <property name="Go to" id="go" type="state_id" empty="stay" about="The state to enter after the effects. With none, the object stays."/>
    <add name="Condition" id="if" unclosed="1" role="condition" waits="1" says="if {obj} {not:is/is not} {st}|{not:if/unless} {test}" about="Its section fires only if this and all its other conditions hold.">
      <use id="condition"/>
      <property name="Go to" id="go" type="state_id" empty="as its section" about="Overrides the section's go; the last condition that has one wins."/>
    </add>
    <use id="reactions"/>
  </define>

  <define id="condition">
    <property name="Object" id="obj" type="obj_id" about="The object to look at."/>
    <property name="State" id="st" type="state_id" of="obj" about="Holds while that object is in this state."/>
    <property name="Test" id="test" type="condition" expr="1" about="In place of obj and st: holds while this expression is not 0. In a timer, one that reads properties is tried 120 times a second."/>
    <property name="Not" id="not" type="bool" value="0" about="Turns the condition round."/>
  </define>

  <define id="reactions">
    <group name="Effects">
      <use id="effects"/>
      <use id="run"/>
    </group>
  </define>

  <define id="run">
    <add name="Run" id="run" role="run" says="one after another[, tagged {tag}]" about="Starts actions, one after another. In init they stop when the state is left; anywhere else they belong to the object.">
      <property name="Tag" id="tag" type="tag" declares="1" empty="none" about="A name by which a finish finds it."/>
      <use id="actions"/>
    </add>
  </define>

  <define id="effects"/>

  <define id="ease">
    <property name="Easing" id="ease" type="ease" empty="linear" about="Such as quadOut, elasticOut(0.4) or cubicBezier(0.25,0.1,0.25,1). By default linear."/>
  </define>

  <define id="timed">
    <property name="Duration" id="tm" type="float" required="1" min="0" unit="ms" about="Milliseconds."/>
    <use id="ease"/>
  </define>

  <define id="actions">
    <use id="ease"/>
    <group name="Effects">
      <use id="effects"/>
    </group>
  </define>
</machine>
