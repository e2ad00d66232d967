<?xml version="1.0" encoding="UTF-8"?>
<!-- Walking and talking. -->
<machine>
  <group name="Adventure">
    <add name="Walk area" id="area" changes="floor" says="Walkers may go inside {points}" about="Where walkers may go: an outline less its holes, from the object's pivot.">
      <property name="Outline" id="points" type="points" required="1" about="Its corners in either order. It must not cross itself."/>
      <property name="Far" id="far" type="numbers" empty="full size" about="A y, and the scale of walkers there and beyond, as in 420 0.5."/>
      <property name="Near" id="near" type="numbers" empty="full size" about="A y, and the scale of walkers there and nearer, as in 700 1.1."/>
      <add name="Hole" id="hole" shape="hole" changes="floor" says="but not inside {points}[ while {obj} {not:is/is not} {st}]" about="Where they may not go. Holes may overlap each other and the outline.">
        <property name="Outline" id="points" type="points" required="1" about="Its corners in either order."/>
        <property name="Object" id="obj" type="obj_id" about="With st: the hole is there only while this object is in that state."/>
        <property name="State" id="st" type="state_id" of="obj" reads="it" about="That state."/>
        <property name="Not" id="not" type="bool" value="0" about="The hole is there while the object is in any other."/>
      </add>
    </add>
    <add name="Walker" id="walker" changes="floor" says="It walks on {area} at {v}" about="Lets the object walk. It is sent to its states walking and standing, if it has them.">
      <property name="Area" id="area" type="obj_id" required="1" reads="@place tileEdits" about="An object that has an area, or shows a tile map, whose solid tiles are the holes."/>
      <property name="Speed" id="v" type="float" value="0.2" positive="1" expr="1" unit="px/ms" about="Pixels per millisecond, read as a walk starts."/>
      <group name="Clips">
        <property name="Right" id="right" type="graph_id" empty="the nearest" about="Played while it walks that way. A side that has none mirrors the other."/>
        <property name="Left" id="left" type="graph_id" empty="the nearest" about="Played while it walks that way."/>
        <property name="Down" id="down" type="graph_id" empty="the nearest" about="Played while it walks that way."/>
        <property name="Up" id="up" type="graph_id" empty="the nearest" about="Played while it walks that way."/>
        <property name="Down right" id="downRight" type="graph_id" empty="the nearest" about="Played while it walks that way."/>
        <property name="Down left" id="downLeft" type="graph_id" empty="the nearest" about="Played while it walks that way."/>
        <property name="Up right" id="upRight" type="graph_id" empty="the nearest" about="Played while it walks that way."/>
        <property name="Up left" id="upLeft" type="graph_id" empty="the nearest" about="Played while it walks that way."/>
      </group>
    </add>
    <add name="Balloon" id="balloon" changes="" about="Draws a rounded plate over the object's box. That of a speech bubble has a tail.">
      <property name="Colour" id="color" type="color" value="#171b28" about="Of the plate."/>
      <property name="Edge" id="edge" type="color" value="#e8ecf5" about="Of the line round it."/>
    </add>
  </group>

  <extend id="settings">
    <property name="Heading" id="heading" type="float" expr="1" unit="°" empty="as it is" about="Turns a walker: degrees clockwise from the right."/>
  </extend>

  <extend id="effects">
    <add name="End the line" id="endLine" changes="" says="end the line" about="Ends the line on show early, as a click does."/>
    <add name="Pick an option" id="pick" changes="picking" says="pick option {option}" about="Picks one of the options on show, if there are so many.">
      <property name="Number" id="option" type="int" min="1" required="1" expr="1" about="From 1, at the top."/>
    </add>
  </extend>

  <extend id="actions">
    <group name="Adventure">
      <add name="Walk" id="walk" shape="line x,y" of="obj" waits="1" free="1" reads="floor @exists @x @y" changes="@x @y @heading @state" says="walk {obj} to {x}, {y}" about="Takes a walker along the shortest way to a place, or as near as it can come. A later walk of that walker ends this whole run.">
        <property name="Walker" id="obj" type="obj_id" empty="this" about="By default the run's own object."/>
        <property name="X" id="x" type="float" expr="1" unit="px" empty="where it is" about="In the space of the walker's parent. By default where it is."/>
        <property name="Y" id="y" type="float" expr="1" unit="px" empty="where it is" about="In the space of the walker's parent. By default where it is."/>
        <property name="Within" id="within" type="float" min="0" expr="1" unit="px" empty="any distance" about="The run ends with the walk, unless the walker has come within so many pixels."/>
      </add>
      <add name="Say" id="say" of="obj" waits="1" changes="input @state" says="{obj} {text}" talk="1" about="Shows a line by its speaker, who is meanwhile in its state talking, if it has one. A click or Space ends it early.">
        <property name="Speaker" id="obj" type="obj_id" empty="this" about="By default the run's own object."/>
        <property name="Text" id="text" type="text" required="1" expr="1" changes="@speech duration" about="What is said."/>
        <property name="Duration" id="tm" type="float" min="0" expr="1" unit="ms" empty="by its length" about="Milliseconds. By default as long as its voice, or else by its length."/>
        <property name="Voice" id="voice" type="sound_id" empty="none" about="Plays meanwhile, on the bus voice."/>
      </add>
      <add name="Choose" id="choose" waits="1" reads="picking @spoken" changes="input @spoken" says="the player chooses {again:once/again and again}" about="Lists its open options, waits for one and runs what that holds. With none to offer it ends at once.">
        <property name="Again" id="again" type="bool" value="0" about="It comes back until a last option has run."/>
        <add name="Option" id="option" waits="1" reads="" says="{text}[ (if {obj} {not:is/is not} {st})][ ({once:any time/only once})][ ({last:goes on/ends the talk})]|{text} ({not:if/unless} {test})[ ({once:any time/only once})][ ({last:goes on/ends the talk})]" talk="1" about="Something that the player can pick. It is offered only while its condition holds, if it has one.">
          <property name="Text" id="text" type="text" required="1" expr="1" changes="@speech" about="As it is listed."/>
          <property name="Once" id="once" type="bool" value="0" about="It is gone for good when it has been chosen."/>
          <property name="Last" id="last" type="bool" value="0" about="It ends a choose that would come again."/>
          <use id="condition"/>
          <use id="actions"/>
        </add>
      </add>
    </group>
  </extend>

  <function id="speech" reads="picking"/>
  <function id="speech.size" reads=""/>
</machine>
