<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Said again here, or the next type would claim every JSON file and not just charts. -->
  <mime-type type="application/json">
    <comment>JSON document</comment>
    <glob pattern="*.json"/>
  </mime-type>
  <mime-type type="application/x-notefall-chart+json">
    <comment>Notefall chart</comment>
    <sub-class-of type="application/json"/>
    <icon name="notefall"/>
    <glob pattern="*.json"/>
    <magic priority="80">
      <match type="string" value='"format"' offset="0:512">
        <match type="string" value='"lanes"' offset="0:1024"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-osu-beatmap">
    <comment>osu! beatmap</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.osu"/>
  </mime-type>
  <mime-type type="application/x-osu-beatmap-archive">
    <comment>osu! beatmap set</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.osz"/>
    <glob pattern="*.olz"/>
  </mime-type>
  <mime-type type="application/x-quaver-map">
    <comment>Quaver map</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.qua"/>
  </mime-type>
  <mime-type type="application/x-quaver-mapset">
    <comment>Quaver mapset</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.qp"/>
  </mime-type>
  <mime-type type="application/x-stepmania-simfile">
    <comment>StepMania simfile</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sm"/>
    <glob pattern="*.ssc"/>
  </mime-type>
  <mime-type type="application/x-stepmania-package">
    <comment>StepMania pack</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.smzip"/>
  </mime-type>
  <mime-type type="application/x-bms">
    <comment>BMS chart</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.bms"/>
    <glob pattern="*.bme"/>
    <glob pattern="*.bml"/>
    <glob pattern="*.pms"/>
  </mime-type>
  <mime-type type="application/x-malody-chart">
    <comment>Malody chart</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mc"/>
  </mime-type>
  <mime-type type="application/x-malody-archive">
    <comment>Malody chart set</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.mcz"/>
  </mime-type>
</mime-info>
