<?xml version="1.0" encoding="UTF-8"?>
<!--
  The screens that every game needs. A scene may declare its own kind under any of these ids, and the others then use that.
  The first four are the whole look. A screen is laid out for 760 by 640 pixels, and scales itself to its scene.
-->
<scene>
  <kind id="menu-panel">
    <plate color="#1d2238" edge="#454e73" corner="18"/>
  </kind>

  <kind id="menu-title" size="34" color="#f4f6fc"/>

  <kind id="menu-label" size="21" color="#d5dbef"/>

  <kind id="menu-button" kn="plain-button" w="320" h="50" size="22">
    <plate color="#414d80" corner="10"/>
  </kind>

  <!-- What a button does, with no picture. -->
  <kind id="plain-button" px="0.5" py="0.5" focusable="1">
    <st id="idle"> <init color="#dde1ef"/> <enter go="hover"/> <press go="pressed"/> </st>
    <st id="hover"> <init color="#ffffff"/> <leave go="idle"/> <press go="pressed"/> </st>
    <st id="pressed"> <init color="#b4b9cc"/> <leave go="idle"/> <release go="hover"/> </st>
    <st id="disabled"> <init color="#8d91a3"/> </st>
    <!-- An instance's own click applies in every state, so a disabled button is covered. -->
    <obj px="0.5" py="0.5" cursor="arrow">
      <st id="away"> <timer go="covering"><if obj="self" st="disabled"/></timer> </st>
      <st id="covering">
        <init w="{@self.w}" h="{@self.h}"/>
        <click/>
        <timer go="away"><if obj="self" st="disabled" not="1"/></timer>
      </st>
    </obj>
  </kind>

  <!-- Stands in the middle of its scene, dims all that is beneath, and takes the pointer and the focus from it. -->
  <kind id="menu-screen" x="{scene.w / 2}" y="{scene.h / 2}" z="1000" focus="1"
        sx="{min(scene.w / 760, scene.h / 640)}" sy="{min(scene.w / 760, scene.h / 640)}">
    <obj w="8000" h="8000" px="0.5" py="0.5" cursor="arrow">
      <plate color="#080a14" al="0.66"/>
      <click/>
    </obj>
  </kind>

  <!-- A screen that is hidden until it is set to open. -->
  <kind id="menu-page" kn="menu-screen" visible="0">
    <param id="heading"/>
    <st id="closed"> <init visible="0"/> </st>
    <st id="open"> <init visible="1"/> <cancel go="closed"/> </st>
    <obj kn="menu-panel" w="680" h="580" px="0.5" py="0.5"/>
    <obj kn="menu-title" y="-242" text="$heading"/>
  </kind>

  <kind id="menu-row" w="600" h="50" px="0.5" py="0.5">
    <param id="label"/>
    <obj kn="menu-label" x="-296" align="left" wrap="270" text="$label"/>
  </kind>

  <kind id="volume-row" kn="menu-row">
    <param id="bus"/>
    <obj id="slider" kn="slider" bus="$bus" step="0.05" x="110" w="220" px="0.5" py="0.5"/>
    <obj kn="menu-label" x="294" align="right" text="{round(100 * volume('$bus'))}%"/>
  </kind>

  <!-- With way="less" it is for the other way of an axis. -->
  <kind id="rebind-row" kn="menu-row">
    <param id="control"/>
    <param id="way" value="keys"/>
    <var id="waiting"/>
    <obj id="button" kn="menu-button" x="148" w="296" h="42" size="19" wrap="284"
         text="{waiting ? 'Press a key or a button' : binding('$control', '$way') == '' ? binding('$control', 'pad') : binding('$control', '$way')}">
      <click>
        <set var="waiting" value="1"/>
        <run>
          <when test="'$way' == 'less'"> <rebind control="$control" less="1"/> <else> <rebind control="$control"/> </else> </when>
          <waitFor test="not rebinding('$control')"/>
          <set var="waiting" value="0"/>
        </run>
      </click>
    </obj>
  </kind>

  <!-- Declare your own to choose the controls and their labels, or to add rows of your game's. -->
  <kind id="menu-controls" w="600" h="auto" layout="column" gap="2" visible="{controlCount() gt 0}">
    <obj id="rows" w="600" h="auto" layout="column" gap="2">
      <st id="listed"> <init once="1"><listControls/></init> </st>
    </obj>
    <obj kn="menu-row">
      <obj id="reset" kn="menu-button" x="148" w="296" h="42" size="19" wrap="284" text="Reset controls"> <click><resetControls/></click> </obj>
    </obj>
  </kind>

  <kind id="options-menu" kn="menu-page" heading="Options">
    <param id="voice" value="0"/>
    <obj id="list" y="0" w="640" h="404" px="0.5" py="0.5" layout="column" gap="2" padding="6" across="0.5" scroll="y">
      <obj id="music" kn="volume-row" label="Music" bus="music"/>
      <obj id="effects" kn="volume-row" label="Effects" bus="effects"/>
      <obj id="voice" kn="volume-row" label="Voices" bus="voice" visible="$voice"/>
      <obj kn="menu-row" label="Full screen">
        <obj id="screen" kn="menu-button" x="148" w="296" h="42" size="19" wrap="284" text="{fullScreen() ? 'On' : 'Off'}">
          <click><fullScreen on="{not fullScreen()}"/></click>
        </obj>
      </obj>
      <obj kn="menu-row" label="Language" visible="{languageCount() gt 1}">
        <obj id="language" kn="menu-button" x="148" w="296" h="42" size="19" wrap="284" text="{languageName()}">
          <click><language next="1"/></click>
        </obj>
      </obj>
      <obj id="controls" kn="menu-controls"/>
    </obj>
    <obj id="back" kn="menu-button" y="242" w="240" wrap="228" text="Back"> <click><set obj="self" st="closed"/></click> </obj>
  </kind>

  <!-- What a slot holds. It lies on a button. -->
  <kind id="slot-summary">
    <param id="slot"/>
    <param id="label"/>
    <obj x="-154" w="176" h="99" px="0.5" py="0.5">
      <plate color="#11152a" corner="4"/>
      <slotPicture slot="$slot"/>
    </obj>
    <obj kn="menu-title" x="-48" y="-32" size="24" align="left" text="$label"/>
    <obj kn="menu-label" x="-48" y="4" size="18" align="left" text="{saved('$slot') ? slotDate('$slot') : 'Empty'}"/>
    <obj kn="menu-label" x="-48" y="32" size="18" align="left" visible="{saved('$slot')}"
         text="Played {floor(slotSeconds('$slot') / 3600)}:{pad(floor(slotSeconds('$slot') / 60) % 60, 2)}:{pad(floor(slotSeconds('$slot')) % 60, 2)}"/>
  </kind>

  <kind id="slot-row" w="630" h="120" px="0.5" py="0.5"/>

  <!-- It asks first, and stops asking after three seconds. It comes last in its row, so that the focus does not begin on it. -->
  <kind id="slot-delete" kn="menu-button" x="257" w="116" h="120" size="18" wrap="108" visible="{saved('$slot')}" text="{asking ? 'Sure?' : 'Delete'}">
    <param id="slot"/>
    <var id="asking"/>
    <click> <if test="asking"/> <set var="asking" value="0"/> <deleteSave slot="$slot"/> </click>
    <click> <set var="asking" value="1"/> <run> <delay tm="3000"/> <set var="asking" value="0"/> </run> </click>
  </kind>

  <!-- Going back first makes the save, and its picture, those of the game without the menu. -->
  <kind id="save-row" kn="slot-row">
    <param id="slot"/>
    <param id="label"/>
    <obj id="button" kn="menu-button" x="-62" w="506" h="120">
      <click> <back/> <save slot="$slot"/> </click>
      <obj kn="slot-summary" slot="$slot" label="$label"/>
    </obj>
    <obj id="delete" kn="slot-delete" slot="$slot"/>
  </kind>

  <kind id="load-row" kn="slot-row">
    <param id="slot"/>
    <param id="label"/>
    <obj id="button" kn="menu-button" x="-62" w="506" h="120">
      <click><load slot="$slot"/></click>
      <obj kn="slot-summary" slot="$slot" label="$label"/>
    </obj>
    <obj id="delete" kn="slot-delete" slot="$slot"/>
    <obj>
      <st id="full"> <timer go="empty"> <if test="not saved('$slot')"/> <set obj="self/button" st="disabled"/> </timer> </st>
      <st id="empty"> <timer go="full"> <if test="saved('$slot')"/> <set obj="self/button" st="idle"/> </timer> </st>
    </obj>
  </kind>

  <kind id="slots-menu" kn="menu-page">
    <param id="row"/>
    <obj id="list" w="656" h="404" px="0.5" py="0.5" layout="column" gap="10" padding="12" across="0.5" scroll="y">
      <obj id="1" kn="$row" slot="1" label="Slot 1"/>
      <obj id="2" kn="$row" slot="2" label="Slot 2"/>
      <obj id="3" kn="$row" slot="3" label="Slot 3"/>
    </obj>
    <obj id="back" kn="menu-button" y="242" w="240" wrap="228" text="Back"> <click><set obj="self" st="closed"/></click> </obj>
  </kind>

  <kind id="save-menu" kn="slots-menu" heading="Save" row="save-row"/>

  <kind id="load-menu" kn="slots-menu" heading="Load" row="load-row">
    <obj id="failure" kn="menu-label" y="-210" size="17" color="#ff9d8a" visible="0" text="That save cannot be loaded">
      <on name="load-failed"> <run> <show/> <delay tm="4000"/> <hide/> </run> </on>
    </obj>
  </kind>

  <!-- The only object of a scene that is shown over the game. -->
  <kind id="pause-menu">
    <param id="title"/>
    <param id="leave" value="Title screen"/>
    <param id="saves" value="1"/>
    <param id="voice" value="0"/>
    <pauseKey><back/></pauseKey>
    <obj kn="menu-screen">
      <cancel><back/></cancel>
      <obj kn="menu-panel" w="400" h="auto" px="0.5" py="0.5" layout="column" gap="12" padding="30" across="0.5">
        <obj kn="menu-title" w="340" h="58" valign="top" text="Paused"/>
        <obj id="resume" kn="menu-button" wrap="308" text="Resume"> <click><back/></click> </obj>
        <obj id="save" kn="menu-button" wrap="308" text="Save" visible="$saves"> <click><set obj="self/saving" st="open"/></click> </obj>
        <obj id="load" kn="menu-button" wrap="308" text="Load" visible="$saves"> <click><set obj="self/loading" st="open"/></click> </obj>
        <obj id="options" kn="menu-button" wrap="308" text="Options"> <click><set obj="self/settings" st="open"/></click> </obj>
        <obj id="leave" kn="menu-button" wrap="308" text="$leave"> <click><goto scene="$title" reset="all"/></click> </obj>
        <obj id="quit" kn="menu-button" wrap="308" text="Quit"> <click><quit/></click> </obj>
      </obj>
    </obj>
    <obj id="saving" kn="save-menu"/>
    <obj id="loading" kn="load-menu"/>
    <obj id="settings" kn="options-menu" voice="$voice"/>
  </kind>

  <!-- Opens a scene over this one, by a click, Escape or a pad's Start. It also says how a save has gone. -->
  <kind id="pause-button" w="40" h="40" px="0.5" py="0.5" z="900"
        x="{scene.w - 32 * min(scene.w / 760, scene.h / 640)}" y="{32 * min(scene.w / 760, scene.h / 640)}"
        sx="{min(scene.w / 760, scene.h / 640)}" sy="{min(scene.w / 760, scene.h / 640)}">
    <param id="scene"/>
    <plate color="#1d2238" al="0.7" corner="10"/>
    <click><goto scene="$scene" over="1" reset="1"/></click>
    <pauseKey><goto scene="$scene" over="1" reset="1"/></pauseKey>
    <obj x="-5" w="5" h="16" px="0.5" py="0.5"><plate color="#f4f6fc" corner="1.5"/></obj>
    <obj x="5" w="5" h="16" px="0.5" py="0.5"><plate color="#f4f6fc" corner="1.5"/></obj>
    <obj id="note" kn="menu-label" x="20" y="48" w="auto" h="auto" padding="8" px="1" py="0.5" size="18" al="0" text="Saved">
      <plate color="#1d2238" al="0.85" corner="8"/>
      <on name="save-done" go="saved"/>
      <on name="save-failed" go="failed"/>
      <st id="quiet"/>
      <st id="saved"> <init al="1"><run><delay tm="1200"/><fadeOut tm="400"/></run></init> </st>
      <st id="failed"> <draw text="The game could not be saved"/> <init al="1"><run><delay tm="4000"/><fadeOut tm="400"/></run></init> </st>
    </obj>
  </kind>
</scene>
