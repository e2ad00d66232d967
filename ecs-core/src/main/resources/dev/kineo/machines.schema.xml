<?xml version="1.0" encoding="UTF-8"?>
<!-- What state machines react to, and the effects and actions that work on them. -->
<machine>
  <extend id="sections">
    <group name="Events">
      <add name="Click" id="click" role="click" reads="" says="When clicked[ with the {button} button]" about="A button is pressed and released on the object.">
        <property name="Button" id="button" type="choice" options="main|secondary" value="main" about="The secondary one is usually the right."/>
        <use id="section"/>
      </add>
      <add name="Press" id="press" role="press" reads="" says="When pressed" about="The main button goes down on the object."><use id="section"/></add>
      <add name="Release" id="release" role="click" reads="" says="When released" about="The button that went down on the object comes up, before any click or drop."><use id="section"/></add>
      <add name="Enter" id="enter" role="hover" reads="" says="When the pointer comes" about="The pointer moves onto the object."><use id="section"/></add>
      <add name="Leave" id="leave" role="hover" reads="" says="When the pointer leaves" about="The pointer moves off the object."><use id="section"/></add>
      <add name="Drag" id="drag" role="drag" changes="@x @y" says="It can be dragged" about="A press on the object has moved 4 pixels. If this fires, the object follows the pointer."><use id="section"/></add>
      <add name="Drop" id="drop" role="drop" changes="@x @y" says="When it is {both:dropped on/used with} {obj}[, {back:staying/gliding back}]" about="The object's own drag ends.">
        <property name="Onto" id="obj" type="obj_id" reads="@shape" empty="anything" about="Only over this object; by default anywhere."/>
        <property name="Both ways" id="both" type="bool" value="0" about="It also fires when that object is dropped on this one."/>
        <property name="Glide back" id="back" type="bool" value="0" changes="@x @y" about="It returns to where the drag began, in 200 ms."/>
        <use id="section"/>
      </add>
      <add name="Key" id="key" role="key" reads="" says="When the key {name} {up:goes down/comes up}|When the control {control} {up:goes down/comes up}" about="A key or a control goes down, or comes up.">
        <property name="Key" id="name" type="key" about="Such as space, left or a."/>
        <property name="Control" id="control" type="string" about="In place of name: the id of a control."/>
        <property name="On release" id="up" type="bool" value="0" about="Fires as the key comes up."/>
        <use id="section"/>
      </add>
      <add name="On name" id="on" reads="" says="When {name} is emitted" about="A name is emitted.">
        <property name="Name" id="name" type="signal" required="1" about="As an emit gives it. Kineo's own are scene-entered, scene-left, save-done, save-failed and load-failed."/>
        <use id="section"/>
      </add>
    </group>
  </extend>

  <extend id="effects">
    <add name="Set" id="set" unclosed="1" of="obj" reads="" says="set {obj} to {st}|set the variable {var} to {value}|add {add} to {var}|set the text of {obj} to {text}|set the text {var} to {text}|change {obj}" about="Changes a variable, or an object's properties, text or state.">
      <property name="Object" id="obj" type="obj_id" about="The object that changes."/>
      <property name="State" id="st" type="state_id" of="obj" about="The state to enter. This is queued until the current entry or section is complete."/>
      <property name="Restart" id="restart" type="bool" value="0" about="Enters the state also if the object is in it."/>
      <property name="Text" id="text" type="text" expr="1" changes="@text" about="The new text of the object or the variable, worked out at once."/>
      <property name="Variable" id="var" type="var_id" changes="it" about="The variable that changes, at once."/>
      <property name="Value" id="value" type="float" expr="1" about="Its new value."/>
      <property name="Amount" id="add" type="float" expr="1" about="In place of value: what to add to it."/>
      <property name="Item" id="at" type="int" min="0" expr="1" about="Which item of a list changes, from 0."/>
      <use id="settings"/>
      <use id="ease"/>
    </add>
    <add name="Emit" id="emit" reads="" says="emit {name}" about="Tells a name to every on section and Java listener.">
      <property name="Name" id="name" type="signal" required="1" declares="1" about="Any text."/>
      <use id="ease"/>
    </add>
    <add name="Create" id="create" open="1" reads="" says="create {kn}[ in {parent}][ at {x}, {y}]" about="Makes an instance of a kind. Its other attributes are those of an obj and the kind's parameters, and may hold expressions, which are worked out as the effect runs.">
      <property name="Kind" id="kn" type="kind_id" required="1" changes="it" about="What to make."/>
      <property name="Parent" id="parent" type="obj_id" reads="@exists" empty="the scene" about="It becomes this object's last child; by default the scene's."/>
      <use id="look"/>
    </add>
  </extend>

  <extend id="actions">
    <group name="Timing">
      <add name="Wait for" id="waitFor" waits="1" reads="" says="wait until {obj} {not:is/is not} {st}|wait {not:until/while} {test}|wait for {name} to be emitted" about="Lasts until a name is next emitted, or until a condition holds. A test that reads properties is tried 120 times a second.">
        <property name="Name" id="name" type="signal" about="In place of a condition: as an emit gives it."/>
        <use id="condition"/>
      </add>
      <add name="When" id="when" reads="" says="if {obj} {not:is/is not} {st}|{not:if/unless} {test}" about="Its actions, if a condition holds as it is reached.">
        <use id="condition"/>
        <use id="actions"/>
        <add name="Else" id="else" role="otherwise" reads="" says="otherwise" about="As its last child: the actions for when the condition does not hold."><use id="actions"/></add>
      </add>
    </group>
  </extend>
</machine>
