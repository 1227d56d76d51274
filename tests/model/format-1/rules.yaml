# Written by playact learn, which replaces this file. Put your own rules in overrides.yaml.
format: 1
origin: http://app.test

types:
  note:
    key: id
    fields: [id, title, version, created]
    derived: {url: '=text("http://app.test/notes/", it.id)'}
    defaults: {version: f69b5f94-b7f8-4db1-97c7-67ff3cd47562, created: '2023-01-09T08:00:00Z'}
    counters: {id: ''}

views:
  note:
    id: =it.id
    title: =it.title
    url: =it.url
    version: =it.version
    created: =it.created

routes:
  GET /logo.png:
    verdict: served
    evidence: ['notes.har entry 21: GET /logo.png']
    example: {path: /logo.png}

  GET /notes:
    verdict: served
    action: list
    entity: note
    credentials: [authorization]
    unauthorized: {status: 401, headers: {content-type: application/json}, body: {error: log in}}
    let: {found: =rows("note"), total: =count(found), size: null, skip: 0, page: =found}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("note", page)'}
    evidence: ['notes.har entry 0: GET /notes', 'notes.har entry 19: GET /notes']
    example: {path: /notes}

  POST /notes:
    verdict: served
    action: create
    entity: note
    credentials: [authorization]
    unauthorized: {status: 401, headers: {content-type: application/json}, body: {error: log in}}
    request_type: application/json
    accepts:
      body: {types: [object], required: true}
      body/title: {types: [string], format: filled, required: true, field: title}
    effects:
      - action: create
        type: note
        name: this
        set: {id: =next("note.id"), title: =body.title, created: '=now("YYYY-MM-DDThh:mm:ssZ")', version: =uuid()}
    answer: {status: 201, headers: {content-type: application/json}, body: '=show("note", this)'}
    evidence: ['notes.har entry 3: POST /notes', 'notes.har entry 5: POST /notes', 'notes.har entry 7: POST /notes']
    example: {path: /notes, body: {title: Eggs}}

  DELETE /notes/{note}:
    verdict: served
    action: delete
    entity: note
    credentials: [authorization]
    unauthorized: {status: 401, headers: {content-type: application/json}, body: {error: log in}}
    find: {note: '=row("note", path.note)', this: =note}
    checks:
      - when: =not note
        reason: unknown-reference
        detail: The call names a note that does not exist, and no recording shows this route's answer to that.
    accepts: {path/note: {format: whole}}
    effects: [{action: delete, type: note, target: =this}]
    answer: {status: 204}
    evidence: ['notes.har entry 15: DELETE /notes/5', 'notes.har entry 17: DELETE /notes/2']
    example: {path: /notes/5}

  GET /notes/{note}:
    verdict: served
    action: read
    entity: note
    credentials: [authorization]
    unauthorized: {status: 401, headers: {content-type: application/json}, body: {error: log in}}
    find: {note: '=row("note", path.note)'}
    checks:
      - {when: =not note, answer: {status: 404, headers: {content-type: application/json}, body: {error: no such note}}}
    accepts: {path/note: {format: whole}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("note", note)'}
    evidence: ['notes.har entry 1: GET /notes/1', 'notes.har entry 6: GET /notes/4', 'notes.har entry 14: GET /notes/4']
    example: {path: /notes/1}

  PATCH /notes/{note}:
    verdict: served
    action: update
    entity: note
    credentials: [authorization]
    unauthorized: {status: 401, headers: {content-type: application/json}, body: {error: log in}}
    request_type: application/json
    find: {note: '=row("note", path.note)', this: =note}
    checks:
      - when: =not note
        reason: unknown-reference
        detail: The call names a note that does not exist, and no recording shows this route's answer to that.
    accepts:
      path/note: {format: whole}
      body: {types: [object], required: true}
      body/title: {types: [string], format: filled, required: true, field: title}
    effects: [{action: update, type: note, name: this, target: =this, set: {title: =body.title, version: =uuid()}}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("note", this)'}
    evidence:
      - 'notes.har entry 9: PATCH /notes/1'
      - 'notes.har entry 11: PATCH /notes/3'
      - 'notes.har entry 13: PATCH /notes/4'
    example: {path: /notes/1, body: {title: Oat milk}}
