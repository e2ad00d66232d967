<?xml version="1.0" encoding="UTF-8"?>
<!-- The kinds that every scene has. A scene may declare its own under the same ids. -->
<scene>
  <kind id="slider" w="240" h="40" cursor="hand">
    <param id="var"/>
    <param id="bus"/>
    <param id="min" value="0"/>
    <param id="max" value="1"/>
    <param id="step" value="0"/>
    <slide var="$var" bus="$bus" min="$min" max="$max" step="$step"/>
    <st id="idle"/>
    <st id="disabled"/>
  </kind>

  <!-- It draws its text itself, to keep that inside its box. The unseen one is for traces and for Java. -->
  <kind id="field" w="280" h="44" size="22" cursor="text" text="{$var}" reveal="0">
    <param id="var"/>
    <param id="maxLength" value="1000"/>
    <param id="hint"/>
    <plate color="#141828" edge="#565f80" corner="8"/>
    <edit var="$var" maxLength="$maxLength" hint="$hint"/>
    <st id="idle"/>
    <st id="disabled"/>
  </kind>
</scene>
