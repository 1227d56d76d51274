# Written by playact learn, which replaces this file. Put your own rules in overrides.yaml.
format: 1
origin: http://app.test

types:
  note:
    key: id
    fields: [id, title, project_id, version, created]
    references: {project_id: {to: project}}
    defaults: {version: '9bd5f3dd-113c-493e-8193-d0d445a3ba4a', created: '2023-01-09T08:00:00Z'}
    counters: {id: ''}

  project:
    key: id
    fields: [id, title]
    derived: {note_count: '=count(related("note", "project_id", it.id))'}
    defaults: {title: Garden}

views:
  note:
    id: =it.id
    title: =it.title
    project_id: =it.project_id
    version: =it.version
    created: =it.created

  project:
    id: =it.id
    title: =it.title
    note_count: =it.note_count

routes:
  GET /notes:
    verdict: served
    action: list
    entity: note
    credentials: [authorization]
    let: {found: =rows("note"), total: =count(found), size: null, skip: 0, page: =found}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("note", page)'}
    evidence: ['notes.har entry 1: GET /notes', 'notes.har entry 28: GET /notes', 'notes.har entry 51: GET /notes']
    example: {path: /notes}

  POST /notes:
    verdict: served
    action: create
    entity: note
    credentials: [authorization]
    request_type: application/json
    accepts:
      body: {types: [object], required: true}
      body/title: {types: [string], format: filled, required: true, field: title}
      body/project_id: {types: [integer], required: true, refers: project, field: project_id}
    effects:
      - action: create
        type: note
        name: this
        set:
          id: =next("note.id")
          project_id: =body.project_id
          title: =body.title
          created: =now("YYYY-MM-DDThh:mm:ssZ")
          version: =uuid()
    answer: {status: 201, headers: {content-type: application/json}, body: '=show("note", this)'}
    evidence: ['notes.har entry 11: POST /notes', 'notes.har entry 16: POST /notes', 'notes.har entry 21: POST /notes']
    example: {path: /notes, body: {title: Fix bike, project_id: 42}}

  DELETE /notes/{note}:
    verdict: served
    action: delete
    entity: note
    credentials: [authorization]
    find: {note: '=row("note", path.note)', this: =note}
    checks:
      - when: =not note
        reason: unknown-reference
        detail: The note that the call names does not exist, and no recording shows this route's answer to that.
    accepts: {path/note: {format: whole}}
    effects: [{action: delete, type: note, target: =this}]
    answer: {status: 204}
    evidence:
      - 'notes.har entry 38: DELETE /notes/6'
      - 'notes.har entry 43: DELETE /notes/2'
      - 'notes.har entry 48: DELETE /notes/4'
    example: {path: /notes/6}

  GET /notes/{note}:
    verdict: served
    action: read
    entity: note
    credentials: [authorization]
    find: {note: '=row("note", path.note)'}
    checks:
      - {when: =not note, answer: {status: 404, headers: {content-type: application/json}, body: {error: Not found}}}
    accepts: {path/note: {format: whole}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("note", note)'}
    evidence:
      - 'notes.har entry 3: GET /notes/1'
      - 'notes.har entry 13: GET /notes/5'
      - 'notes.har entry 35: GET /notes/3'
    example: {path: /notes/1}

  PATCH /notes/{note}:
    verdict: served
    action: update
    entity: note
    credentials: [authorization]
    request_type: application/json
    find: {note: '=row("note", path.note)', this: =note}
    checks:
      - when: =not note
        reason: unknown-reference
        detail: The note that the call names does not exist, and no recording shows this route's answer to that.
    accepts:
      path/note: {format: whole}
      body: {types: [object], required: true}
      body/title: {types: [string], format: filled, required: true, field: title}
    effects: [{action: update, type: note, name: this, target: =this, set: {title: =body.title, version: =uuid()}}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("note", this)'}
    evidence:
      - 'notes.har entry 26: PATCH /notes/1'
      - 'notes.har entry 30: PATCH /notes/2'
      - 'notes.har entry 34: PATCH /notes/3'
    example: {path: /notes/1, body: {title: Label jars}}

  GET /projects:
    verdict: served
    action: list
    entity: project
    credentials: [authorization]
    let: {found: =rows("project"), total: =count(found), size: null, skip: 0, page: =found}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("project", page)'}
    evidence:
      - 'notes.har entry 2: GET /projects'
      - 'notes.har entry 29: GET /projects'
      - 'notes.har entry 52: GET /projects'
    example: {path: /projects}

  GET /projects/{project}:
    verdict: served
    action: read
    entity: project
    credentials: [authorization]
    find: {project: '=row("project", path.project)'}
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
    accepts: {path/project: {format: whole}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("project", project)'}
    evidence:
      - 'notes.har entry 7: GET /projects/41'
      - 'notes.har entry 12: GET /projects/42'
      - 'notes.har entry 50: GET /projects/43'
    example: {path: /projects/41}

  GET /version:
    verdict: served
    credentials: [authorization]
    evidence: ['notes.har entry 0: GET /version']
    example: {path: /version}
