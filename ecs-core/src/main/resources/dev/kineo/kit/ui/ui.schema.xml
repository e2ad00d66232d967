<?xml version="1.0" encoding="UTF-8"?>
<!-- Layouts, scrolling, sliders, fields, the focus, and what lists of saves and pages of options need. -->
<machine>
  <extend id="scene">
    <property name="Focus" id="focus" type="bool" value="0" changes="" about="Arrow keys, Tab and a pad move a focus among its buttons, toggles, sliders, fields and choices."/>
  </extend>

  <extend id="look">
    <property id="w" type="float" options="auto" about="In pixels, or auto for that of its layout or its text. By default that of the first frame that it names, or 0."/>
    <property id="h" type="float" options="auto" about="In pixels, or auto for that of its layout or its text. By default that of the first frame that it names, or 0."/>
    <group name="Layout">
      <property name="Layout" id="layout" type="choice" options="row|column|grid" changes="@shape @place" empty="none" about="Places its visible children in its box, in order from the top left, and writes their x and y."/>
      <property name="Gap" id="gap" type="float" value="0" expr="1" changes="@shape" unit="px" about="Pixels between two children."/>
      <property name="Padding" id="padding" type="float" value="0" min="0" expr="1" changes="@shape" unit="px" about="Pixels between the children and its edges. An automatic size has them round a text too."/>
      <property name="Columns" id="cols" type="int" min="1" expr="1" changes="@shape" empty="as many as fit" about="Of a grid. By default as many as fit."/>
      <property name="Across" id="across" type="float" value="0" min="0" max="1" expr="1" changes="@shape" about="Where a child stands in the width of a column, the height of a row or its cell: 0.5 centres it."/>
      <property name="Scroll" id="scroll" type="choice" options="x|y" changes="@shape" empty="none" about="Clips its children, and scrolls them by the wheel, a drag, a bar and keys."/>
    </group>
    <group name="Focus">
      <property name="Keeps the focus" id="focus" type="bool" value="0" changes="" about="While it is visible, keys and pads move a focus among what it holds, and nowhere else."/>
      <property name="Takes the focus" id="focusable" type="bool" expr="1" changes="" empty="if it is a control" about="Whether the focus stops at it. By default it does at buttons, toggles, sliders, fields and choices."/>
      <property name="Accent" id="accent" type="color" changes="" empty="its parent's" about="The colour of the focus, sliders, carets and bars in it and all under it."/>
    </group>
  </extend>

  <extend id="object">
    <group name="Interface">
      <add name="Plate" id="plate" changes="" about="Fills the object's box with a rounded rectangle, under its text. The object's colour multiplies it.">
        <property name="Colour" id="color" type="color" value="#ffffff" about="Of the fill."/>
        <property name="Alpha" id="al" type="float" value="1" min="0" max="1" about="Of the fill."/>
        <property name="Corner" id="corner" type="float" value="0" min="0" unit="px" about="The corners' radius, in pixels."/>
        <property name="Edge" id="edge" type="color" empty="none" about="The colour of a thin line round it. By default there is none."/>
      </add>
      <add name="Slide" id="slide" reads="pointer" says="It slides {var} from {min} to {max}|It slides the volume of {bus}" about="Makes the object's box the track of a slider, as the kind slider does.">
        <property name="Variable" id="var" type="var_id" changes="it" about="The number that it shows and changes."/>
        <property name="Bus" id="bus" type="choice" options="music|effects|voice" about="In place of var: the player's volume for this bus, from 0 to 1."/>
        <property name="Least" id="min" type="float" value="0" expr="1" about="The value at its left end."/>
        <property name="Most" id="max" type="float" value="1" expr="1" about="The value at its right end."/>
        <property name="Step" id="step" type="float" value="0" min="0" expr="1" about="It jumps to the nearest step, counted from min. With 0 it has none."/>
        <property name="Drawn" id="drawn" type="bool" value="1" about="With 0 it draws nothing, and the object's children show the value."/>
      </add>
      <add name="Edit" id="edit" reads="keys" says="It edits {var}" about="Makes the object a field, as the kind field does. It is set in the object's size and font.">
        <property name="Variable" id="var" type="var_id" required="1" changes="it" about="The text that it shows and changes."/>
        <property name="Longest" id="maxLength" type="int" value="1000" min="0" max="100000" expr="1" about="In code points."/>
        <property name="Hint" id="hint" type="text" empty="none" expr="1" about="Shown faintly while it is empty."/>
      </add>
      <add name="Slot's picture" id="slotPicture" changes="" about="Shows the picture of a save, as large as fits the object's box.">
        <property name="Slot" id="slot" type="text" expr="1" verbatim="1" required="1" about="The name that it was saved under."/>
      </add>
    </group>
  </extend>

  <extend id="settings">
    <group name="Scrolling">
      <property name="Scrolled x" id="scrollX" type="float" expr="1" unit="px" empty="as it is" about="Pixels to the right. It is kept within what there is to scroll."/>
      <property name="Scrolled y" id="scrollY" type="float" expr="1" unit="px" empty="as it is" about="Pixels down. It is kept within what there is to scroll."/>
    </group>
  </extend>

  <extend id="effects">
    <add name="Focus" id="focus" changes="" says="give the focus to {obj}" about="Gives an object the focus and scrolls to it. A field is edited, even in a scene that has no focus.">
      <property name="Object" id="obj" type="obj_id" empty="nothing" about="With none, the focus goes and any edit ends."/>
    </add>
    <add name="Scroll to" id="scrollTo" changes="" says="scroll to {obj}" about="Scrolls each box that an object lies in as little as shows it.">
      <property name="Object" id="obj" type="obj_id" required="1" changes="@place" about="What is to show."/>
    </add>
    <add name="Delete save" id="deleteSave" changes="saves" says="delete the save {slot}" about="Empties a slot, at once. If that fails, it emits save-failed.">
      <property name="Slot" id="slot" type="text" expr="1" verbatim="1" required="1" about="The name that it was saved under."/>
    </add>
    <add name="Full screen" id="fullScreen" changes="" says="{on:leave/enter} full screen" about="Has the window fill a monitor or not, now and at later launches.">
      <property name="On" id="on" type="bool" value="1" expr="1" about="With 0 it goes back to a window."/>
    </add>
  </extend>

  <extend id="sections">
    <add name="Focused" id="focused" reads="keys" says="When it gets the focus" about="The object has got the focus."><use id="section"/></add>
    <add name="Submit" id="submit" reads="keys" says="When it is submitted" about="Enter, or a pad's A, has been pressed in this field."><use id="section"/></add>
    <add name="Cancel" id="cancel" key="escape" reads="@shape" says="When cancelled" about="Escape, or a pad's B, has been pressed. Of the visible objects, only the last in the document whose conditions hold takes it."><use id="section"/></add>
    <add name="Pause key" id="pauseKey" key="escape" reads="@shape" says="When the pause key is pressed" about="A pad's Start has been pressed, or an Escape that no cancel has taken."><use id="section"/></add>
  </extend>

  <function id="scrollX" reads="pointer"/>
  <function id="scrollY" reads="pointer"/>
  <function id="scene.w" reads=""/>
  <function id="scene.h" reads=""/>
  <function id="slotDate" reads="saves"/>
  <function id="slotSeconds" reads="saves"/>
  <function id="volume" reads="saves"/>
  <function id="fullScreen" reads="saves"/>
</machine>
