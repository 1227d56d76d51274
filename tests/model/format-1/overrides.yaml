format: 1
routes:
  GET /notes/{note}:
    answer:
      headers:
        cache-control: no-store
  GET /ping: !replace
    answer: {status: 200, body: {notes: =count(rows("note"))}}
